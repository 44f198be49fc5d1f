#include "engine/dice/formulas.h"
#include "engine/internal/dice/fallen_faces.h"
#include "engine/random/generator.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

using Fate = FallenFace::Fate;

TEST(FallenFaces, ThoseThatStandAddUpToTheTotal) {
    Generator generator(3);
    for (const char* text : {"4d6kh3", "{d8!!, d6!!}kh1", "repeat(3, {2d4, d8+d2}kl1)", "3d6!ro1",
                             "(4d6kh3)rr<14", "repeat(2, (d4+d6)ro<6)", "[[/r 2d6]]", "(2d6)"}) {
        const Formula formula = parsed(text);
        for (int run = 0; run < 50; ++run) {
            const Roll roll = formula.roll(generator).value();
            Outcome sum = 0;
            for (const FallenFace& face : fallenFaces(outlineOf(formula), roll)) {
                sum += face.fate == Fate::Kept ? face.value : 0;
                EXPECT_LE(face.value, face.shape.highest) << text;
            }
            EXPECT_EQ(sum, roll.total) << text;
        }
    }
}

TEST(FallenFaces, HaveTheShapesOfTheirOwnDice) {
    Generator generator(3);
    const auto facesOf = [&](const char* text) {
        return fallenFaces(outlineOf(parsed(text)), parsed(text).roll(generator).value());
    };
    const auto counted = facesOf("(1d4)d6");
    EXPECT_EQ(counted.front().shape.sides, 4);
    EXPECT_EQ(counted.back().shape.sides, 6);
    EXPECT_EQ(facesOf("d66").size(), 2U);
    EXPECT_EQ(facesOf("d{1}min3").front().boundTo, 3);
}

} // namespace
} // namespace alea::dice
