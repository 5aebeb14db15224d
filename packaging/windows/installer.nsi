; scripts/package defines VERSION, ICON, OUTPUT, TREE (the files) and REMOVALS (a line to remove each).
; It installs for one user, and so needs no administrator.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wildcatter"
Name "Wildcatter"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wildcatter"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
BrandingText "Wildcatter ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Wildcatter"
VIAddVersionKey "FileDescription" "Wildcatter's installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Wildcatter developers, under the MIT licence"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wildcatter.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your saves, careers and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  ; The game reads whole folders of assets, so none of an earlier version's may stay.
  ReadRegStr $0 HKCU "${LISTING}" "InstallLocation"
  StrCmp $0 $INSTDIR 0 +2
  ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wildcatter.lnk" "$INSTDIR\wildcatter.exe"
  WriteRegStr HKCU "${LISTING}" "DisplayName" "Wildcatter"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\wildcatter.exe"
  WriteRegStr HKCU "${LISTING}" "Publisher" "The Wildcatter developers"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

; Only what was installed goes, whatever else the folder holds.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wildcatter.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
