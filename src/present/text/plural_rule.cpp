#include "present/text/language.hpp"

#include <algorithm>
#include <charconv>
#include <functional>

namespace wildcatter::present {

namespace {

constexpr std::size_t longest_expression = 400;
constexpr std::uint64_t most_forms = 6;

struct Operator {
    std::string_view sign;
    int precedence;
    std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

template <class Operation>
std::uint64_t apply_operation(std::uint64_t a, std::uint64_t b) {
    return static_cast<std::uint64_t>(Operation{}(a, b));
}

/// A sign comes before any that it starts with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, apply_operation<std::logical_or<>>},
    {"&&", 2, apply_operation<std::logical_and<>>},
    {"==", 3, apply_operation<std::equal_to<>>},
    {"!=", 3, apply_operation<std::not_equal_to<>>},
    {"<=", 4, apply_operation<std::less_equal<>>},
    {">=", 4, apply_operation<std::greater_equal<>>},
    {"<", 4, apply_operation<std::less<>>},
    {">", 4, apply_operation<std::greater<>>},
    {"+", 5, apply_operation<std::plus<>>},
    {"-", 5, apply_operation<std::minus<>>},
    {"*", 6, apply_operation<std::multiplies<>>},
    {"/", 6, [](std::uint64_t a, std::uint64_t b) -> std::uint64_t { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](std::uint64_t a, std::uint64_t b) -> std::uint64_t { return b == 0 ? 0 : a % b; }},
}};

/// Works an expression out as it reads it. The limit on its length bounds the recursion.
class Evaluator {
public:
    Evaluator(std::string_view text, std::uint64_t n) : rest_(text), n_(n) {}

    std::optional<std::uint64_t> run() {
        const std::uint64_t value = conditional();
        return is_sound_ && rest_.empty() ? std::optional(value) : std::nullopt;
    }

private:
    bool take(std::string_view sign) {
        const bool is_next = rest_.starts_with(sign);
        rest_.remove_prefix(is_next ? sign.size() : 0);
        return is_next;
    }

    std::uint64_t conditional() {
        const std::uint64_t test = binary(1);
        if (!take("?")) {
            return test;
        }
        const std::uint64_t then = conditional();
        is_sound_ = take(":") && is_sound_;
        const std::uint64_t otherwise = conditional();
        return test != 0 ? then : otherwise;
    }

    std::uint64_t binary(int least_precedence) {
        std::uint64_t value = operand();
        for (;;) {
            const auto* next =
                std::ranges::find_if(operators, [&](const Operator& one) { return rest_.starts_with(one.sign); });
            if (next == operators.end() || next->precedence < least_precedence) {
                return value;
            }
            take(next->sign);
            value = next->apply(value, binary(next->precedence + 1));
        }
    }

    std::uint64_t operand() {
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const std::uint64_t value = conditional();
            is_sound_ = take(")") && is_sound_;
            return value;
        }
        std::uint64_t value = n_;
        if (!take("n")) {
            const auto [stop, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
            is_sound_ = is_sound_ && error == std::errc{};
            rest_.remove_prefix(stop - rest_.data());
        }
        return value;
    }

    std::string_view rest_;
    std::uint64_t n_;
    bool is_sound_ = true;
};

} // namespace

PluralRule::PluralRule() {
    forms_.fill(1);
    forms_[1] = 0;
}

std::optional<PluralRule> PluralRule::parse(std::string_view expression) {
    std::string text(expression);
    std::erase(text, ' ');
    PluralRule rule;
    for (std::size_t count = 0; count < rule.forms_.size(); ++count) {
        const std::optional<std::uint64_t> form =
            text.size() <= longest_expression ? Evaluator(text, count).run() : std::nullopt;
        if (!form || *form >= most_forms) {
            return std::nullopt;
        }
        rule.forms_.at(count) = static_cast<std::uint8_t>(*form);
    }
    return rule;
}

std::size_t PluralRule::form_count() const {
    return std::ranges::max(forms_) + std::size_t{1};
}

} // namespace wildcatter::present
