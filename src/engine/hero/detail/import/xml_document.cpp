#include "engine/hero/detail/import/xml_document.h"

#include "engine/hero/detail/messages.h"
#include "engine/io/detail/json_document.h"
#include "engine/io/detail/messages.h"

#include <algorithm>
#include <string>

namespace alea::hero::detail {
namespace {

/// Stops the walk at the first element that is too deep.
class DepthGuard : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        return node.type() != pugi::node_element || depth() < io::detail::kMaxNesting;
    }
};

} // namespace

Result<void> parseXml(std::string_view text, pugi::xml_document& document) {
    const auto parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (DepthGuard guard; !document.traverse(guard)) {
        return refuse(msg::kTooDeep, {io::detail::kMaxNesting});
    }
    if (parsed) {
        return {};
    }
    // What was parsed before the fault stays in the document.
    if (!text.contains(std::string("</") + document.document_element().name() + '>')) {
        return refuse(msg::kCutShort);
    }
    const auto before = text.substr(0, static_cast<std::size_t>(parsed.offset));
    return refuse(msg::kBadXml, {1 + std::ranges::count(before, '\n')});
}

} // namespace alea::hero::detail
