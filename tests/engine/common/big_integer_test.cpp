#include "engine/internal/big_integer.h"

#include <gtest/gtest.h>

namespace alea::internal {
namespace {

TEST(BigInteger, Takes64BitsThereAndBack) {
    for (const std::int64_t value :
         std::initializer_list<std::int64_t>{0, -1, INT32_MAX, 2'147'483'648, -2'147'483'649,
                                             25'600'000'000, INT64_MAX, INT64_MIN}) {
        EXPECT_EQ(toBig(value).get_str(), std::to_string(value));
        EXPECT_EQ(toInt64(toBig(value)), value);
    }
    EXPECT_EQ(toBig(UINT64_MAX).get_str(), "18446744073709551615");
}

} // namespace
} // namespace alea::internal
