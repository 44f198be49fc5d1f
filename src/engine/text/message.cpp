#include "engine/text/message.h"

#include <string_view>
#include <utility>

namespace alea {
namespace {

std::string renderArgument(const Message::Argument& argument, const Message::Translate& translate) {
    if (const auto* number = std::get_if<std::int64_t>(&argument)) {
        return std::to_string(*number);
    }
    if (const auto* text = std::get_if<std::string>(&argument)) {
        return *text;
    }
    return std::get<Message>(argument).render(translate);
}

} // namespace

bool operator==(const Template& a, const Template& b) {
    return std::string_view(a.context) == b.context && std::string_view(a.english) == b.english;
}

Message::Message() = default;

Message::Message(Template text) : text_(text) {}

Message::Message(Template text, std::vector<Argument> arguments)
    : text_(text), arguments_(std::move(arguments)) {}

Message Message::withCount(std::int64_t count) const {
    Message counted = *this;
    counted.count_ = count;
    return counted;
}

Message Message::at(Span span) const {
    Message placed = *this;
    placed.span_ = span;
    return placed;
}

std::string Message::render(const Translate& translate) const {
    const std::string text = translate(text_, count_);
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char marker = text[i] == '%' && i + 1 < text.size() ? text[i + 1] : '\0';
        const auto index = static_cast<std::size_t>(marker - '1');
        if (marker == 'n') {
            result += std::to_string(count_);
            ++i;
        } else if (marker >= '1' && marker <= '9' && index < arguments_.size()) {
            result += renderArgument(arguments_[index], translate);
            ++i;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::string Message::english() const {
    return render([](const Template& text, std::int64_t count) {
        return text.singular != nullptr && count == 1 ? text.singular : text.english;
    });
}

bool operator==(const Message& a, const Message& b) {
    return a.text_ == b.text_ && a.arguments_ == b.arguments_ && a.count_ == b.count_ &&
           a.span_ == b.span_;
}

std::unexpected<Message> refuse(Template text, std::vector<Message::Argument> arguments) {
    return std::unexpected(Message(text, std::move(arguments)));
}

} // namespace alea
