#include "engine/internal/program/call_cache.h"

#include "engine/internal/kernel/numbering.h"

namespace alea::program {
namespace {

constexpr double kCacheEntryBytes = 250;

double bytesOfKey(const CallCache::Key& key) {
    double bytes = 0;
    for (const std::optional<Value>& input : key.inputs) {
        bytes += input ? input->bytes() : sizeof input;
    }
    return bytes;
}

} // namespace

std::size_t CallCache::Hash::operator()(const Key& key) const {
    std::uint64_t hash = key.signature;
    for (const std::optional<Value>& input : key.inputs) {
        hash = kernel::mixedHash(hash + 1, input ? input->hash() : 0);
    }
    return hash;
}

const CallCache::Entry* CallCache::find(const Key& key, Outcome levelsLeft) {
    budget_.spend(2 * kernel::kTallyWork + bytesOfKey(key) / 4);
    const auto found = entries_.find(key);
    if (found == entries_.end()) {
        return nullptr;
    }
    const auto& [complete, cutOff] = found->second;
    if (complete && complete->levels <= levelsLeft) {
        return &*complete;
    }
    const auto alike = cutOff.find(levelsLeft);
    return alike == cutOff.end() ? nullptr : &alike->second;
}

void CallCache::add(Key key, Outcome levelsLeft, const Entry& entry) {
    if (bytes_ > mostBytes_) {
        clear();
    }
    const double keyBytes = bytesOfKey(key);
    budget_.spend(kernel::kStepWork + keyBytes / 4);
    bytes_ += kCacheEntryBytes + keyBytes + entry.result.bytes();
    // The values hold their own memory.
    hold_->add(kCacheEntryBytes + static_cast<double>(key.inputs.size() * sizeof(key.inputs[0])));
    known_.resize(std::max(known_.size(), key.signature + 1));
    known_[key.signature] = true;
    Entries& entries = entries_[std::move(key)];
    if (entry.levels <= levelsLeft) {
        entries.complete = entry;
    } else {
        entries.cutOff.emplace(levelsLeft, entry);
    }
}

void CallCache::clear() {
    entries_ = decltype(entries_)();
    known_.clear();
    hold_.emplace(budget_);
    bytes_ = 0;
}

} // namespace alea::program
