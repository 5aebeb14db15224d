# shellcheck shell=bash
# shellcheck disable=SC2154
# The headless tests, built for Windows and run under Wine.

install_packages wine wine64
build_target windows simulation_tests
wineboot --init 2>wine.log

# The surveys of many seeds repeat the same code for minutes. The part called hash compares whole games.
seq 0 $((cores - 1)) | GTEST_TOTAL_SHARDS="$cores" xargs -P "$cores" -I {} sh -c \
  "GTEST_SHARD_INDEX={} wine '$root/$folder/game/tests/simulation_tests.exe' --gtest_filter='-ManySeeds/*' >tests-{}.log" ||
  fail "$(grep -h 'FAILED' tests-*.log)"
grep -h PASSED tests-*.log
