#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace alea {

/// An entry of a domain's messages.h. Its context and English text are its id.
/// In the text, %1..%9 stand for arguments and %n for the count.
struct Template {
    const char* context = "";
    const char* english = "";
    /// The English for a count of one; null where the text has no count.
    const char* singular = nullptr;

    friend bool operator==(const Template& a, const Template& b);
};

/// The part of the input that a message is about, in characters (code points) from 0.
struct Span {
    std::size_t start = 0;
    std::size_t length = 0;

    friend bool operator==(const Span&, const Span&) = default;
};

/// Something to tell the user, kept apart from any language until it is shown.
class Message {
public:
    /// A string is the user's own text, and is never translated or searched for placeholders.
    using Argument = std::variant<std::int64_t, std::string, Message>;
    /// Gives a template's text in some language, in the form that suits the count.
    using Translate = std::function<std::string(const Template&, std::int64_t count)>;

    Message();
    explicit Message(Template text);
    Message(Template text, std::vector<Argument> arguments);

    [[nodiscard]] Message withCount(std::int64_t count) const;
    [[nodiscard]] Message at(Span span) const;

    [[nodiscard]] bool is(const Template& text) const { return text_ == text; }
    [[nodiscard]] std::optional<Span> span() const { return span_; }

    [[nodiscard]] std::string render(const Translate& translate) const;
    [[nodiscard]] std::string english() const;

    friend bool operator==(const Message& a, const Message& b);

private:
    Template text_;
    std::vector<Argument> arguments_;
    std::int64_t count_ = 0;
    std::optional<Span> span_;
};

template <typename T>
using Result = std::expected<T, Message>;

/// The failed Result that says `text`.
[[nodiscard]] std::unexpected<Message> refuse(Template text,
                                              std::vector<Message::Argument> arguments = {});

} // namespace alea
