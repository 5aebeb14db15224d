#include "sim/market/systems.hpp"

#include <cmath>

namespace wildcatter::sim {

void move_cash(Company& company, Money amount, Account account, std::optional<Dollars> exactly) {
    company.cash += amount;
    if (account == loan_account) {
        company.debt += amount;
    } else {
        company.books.*account += exactly.value_or(amount.dollars());
    }
}

void credit(Company& company, Dollars dollars, Account account) {
    const double cents = company.loose_change + dollars * 100;
    const double whole = std::floor(cents);
    company.loose_change = cents - whole;
    move_cash(company, std::max(-company.cash, Money::from(whole / 100)), account, dollars);
}

void pay_or_borrow(Company& company, Dollars dollars, Account account) {
    const Money lacking = std::max(Money{}, Money{static_cast<std::int64_t>(std::ceil(100 * dollars))} - company.cash);
    move_cash(company, lacking, loan_account);
    credit(company, -dollars, account);
}

} // namespace wildcatter::sim
