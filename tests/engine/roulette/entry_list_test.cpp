#include "engine/internal/roulette/list_reading.h"
#include "support/support.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace alea::roulette {
namespace {

using namespace std::string_view_literals;
using testing::StartsWith;

/// "name=weight/..." for a list, or the refusal.
std::string reading(std::string_view text) {
    const auto list = readList(text);
    if (!list) {
        return list.error().english();
    }
    std::string summary;
    for (const Entry& entry : list->entries) {
        summary += (summary.empty() ? "" : "/") + entry.name + '=' + std::to_string(entry.weight);
    }
    return summary;
}

TEST(ListReader, ReadsOneNameALine) {
    EXPECT_EQ(reading("Ana\n\n  Bo  \r\nAna\r"), "Ana=1/Bo=1/Ana=1");
    EXPECT_EQ(reading("Name\nAna\nBo"), "Ana=1/Bo=1");
    EXPECT_EQ(reading("Smith, John\nDoe, Jane"), "Smith, John=1/Doe, Jane=1");
    EXPECT_EQ(reading("\"Big\" Jim\n\"Doe, Jane\""), "\"Big\" Jim=1/Doe, Jane=1");
    EXPECT_EQ(reading("Alien\n12 Monkeys\n7 Samurai"), "Alien=1/12 Monkeys=1/7 Samurai=1");
    EXPECT_EQ(reading("1. Preis\n2. Preis\n3. Preis"), "1. Preis=1/2. Preis=1/3. Preis=1");
    EXPECT_EQ(reading("10\n20\n2.5"), "10=1/20=1/2.5=1");
    EXPECT_EQ(reading("Ana;;\nBo;;\n;;"), "Ana=1/Bo=1");
}

TEST(ListReader, ReadsNamesAndWeightsInEveryArrangement) {
    for (const char* text :
         {"Wolves\t3\nBear\t10", "Wolves;3\r\nBear;10\r\n", "Wolves, 3\nBear, 10",
          "3,Wolves\n10,Bear", "Name,Weight\nWolves,3\nBear,10", "Peso;Nome\n3;Wolves\n10;Bear",
          "Wolves: 3\nBear: 10", "Forest\n- **Wolves** (3%)\n- Bear (10%)", "3x Wolves\n10x Bear",
          "\"Wolves\",\"3\"\n\"Bear\",\"10\"", "sep=;\nWolves;3,0\nBear;10,00",
          "Road,,\n,,\nName,Weight,\nWolves,3,\nBear,10,",
          ",name,weight,note\n0,Wolves,3,grey\n1,Bear,10,", ",Wolves,3%\n,Bear,10 %",
          "| Name | Weight |\n|---|--:|\n| Wolves | 3 |\n| Bear | 10 |"}) {
        EXPECT_EQ(reading(text), "Wolves=3/Bear=10") << text;
    }
}

TEST(ListReader, ReadsNumbersAsSpreadsheetsAndOtherScriptsWriteThem) {
    EXPECT_EQ(reading("Name,Weight\nWolves,1.2E+03\nBear,5"), "Wolves=1200/Bear=5");
    EXPECT_EQ(reading("Wolves;5E-05\nBear;0,001"), "Wolves=1/Bear=20");
    EXPECT_EQ(reading("Name,Chance\nCar,1 in 1000\nPen,1 in 10"), "Car=1/Pen=100");
    EXPECT_EQ(reading("Wolves,３\nBear,１０"), "Wolves=3/Bear=10");
    EXPECT_EQ(reading("١-٣ Wolves\n٤ Room ٧"), "Wolves=3/Room ٧=1");
    EXPECT_EQ(reading("```csv\nWolves,3\nBear,10\n```"), "Wolves=3/Bear=10");
    EXPECT_EQ(reading("Wolves;1.250\nBear;0.5"), "Wolves=5/Bear=2");
    EXPECT_THAT(reading("Wolves;1,200\nBear;1.5"), StartsWith("Line 1: “1,200” could be"));
    EXPECT_THAT(reading("Wolves;1,5\nBear;1.200"), StartsWith("Line 2: “1.200” could be"));
    EXPECT_THAT(reading("Name,Weight\nWolves,high\nBear,low"), StartsWith("Line 2: “high” is no"));
}

TEST(ListReader, ReadsNamesThatLookLikeSomethingElse) {
    EXPECT_EQ(reading("\"Doe, \"\"J\"\"\",2\n\"two\nlines\",0"), "Doe, \"J\"=2/two lines=0");
    EXPECT_EQ(reading("Doe, Jane;2\nRoe, Rick;1"), "Doe, Jane=2/Roe, Rick=1");
    EXPECT_EQ(reading("a;b,2\nc,1"), "a;b=2/c=1");
    EXPECT_EQ(reading("42,3\nBo,2"), "42=3/Bo=2");
    EXPECT_EQ(reading("Weight,Name\n1,7\n2,8"), "7=1/8=2");
    EXPECT_EQ(reading("2-3 players,5\nSolo,3"), "2-3 players=5/Solo=3");
}

TEST(ListReader, ReadsAGameMastersTable) {
    for (const char* text :
         {"1-3 Wolves\n4 Bandits", "1–3: Wolves\n4: Bandits", "1 - 3. Wolves\n4 - Bandits",
          "d4 Encounter\n1-3 Wolves\n4 Bandits", "Wurf\tWas\n1-3\tWolves\n4\tBandits",
          "Wolves,1-3\nBandits,4", "01-03;Wolves\n04;Bandits", "0-2 Wolves\n3 Bandits",
          "Road\n| W4 | Who |\n|---|---|\n| 1-3 | Wolves |\n| 4 | Bandits |"}) {
        EXPECT_EQ(reading(text), "Wolves=3/Bandits=1") << text;
    }
    EXPECT_EQ(reading("1. Wolves\n2. Bear"), "Wolves=1/Bear=1");
    EXPECT_EQ(reading("d2\n1\tWolves\n2\tBear"), "Wolves=1/Bear=1");
    EXPECT_EQ(reading("1-2 Wolves, hungry\n3 - 2d6 rats"), "Wolves, hungry=2/2d6 rats=1");
    EXPECT_EQ(reading("01-95 Nothing\n96-00 Dragon"), "Nothing=95/Dragon=5");
    EXPECT_EQ(reading("d%\n01-99 Nothing\n00 Dragon"), "Nothing=99/Dragon=1");
    EXPECT_EQ(reading("2d6\n2-6 Wolves\n7 Bear\n8-12 Rain"), "Wolves=15/Bear=6/Rain=15");
}

TEST(ListReader, ReadsTheCommonEncodings) {
    for (const std::string_view bytes :
         {"\xEF\xBB\xBFö\nã"sv, "\xF6\n\xE3"sv, "\xFF\xFE\xF6\0\n\0\xE3\0"sv,
          "\xFE\xFF\0\xF6\0\n\0\xE3"sv}) {
        EXPECT_EQ(reading(bytes), "ö=1/ã=1");
    }
    EXPECT_THAT(reading("PK\3\4\0\0"sv), StartsWith("This is not plain text"));
}

TEST(ListReader, NamesTheLineThatIsBadOrAmbiguous) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"a,1\n\nb,1000001", "Line 3: This weight cannot be kept exactly"},
        {"a,-1\nb,1", "Line 1: “-1” is no weight."},
        {"a;1.000\nb;2", "Line 1: “1.000” could be thousands or a decimal."},
        {"a;50%\nb;0,5", "Line 2: “0,5” has no %"},
        {"a,1\n2,b", "Line 2: “b” is no weight."},
        {"\"a\nb\",1\nc", "Line 3: “c” has no weight"},
        {"a,1\n,2", "Line 2: A name must be"},
        {"Name,Email\nDoe, Jane,j@example.org\nBo,b@example.org",
         "Line 2: This line has more cells"},
        {"1-3 a\n3-4 b", "Line 2: The face 3 is already given on line 1."},
        {"1-3 a\n5 b", "Line 2: No line gives the face 4."},
        {"1-3 a\n6-4 b", "Line 2: The range from 6 to 4 runs backwards."},
        {"1-3 a\n4 b\nc", "Line 3: Each line of a table needs"},
        {"1-3 a\n4+ b", "Line 2: “4+” has an open end"},
        {"d6\n1-3 a\n4-7 b", "Line 3: d6 gives 1 to 6, never 7."},
        {"d6\n1-3 a\n4-5 b", "Line 3: No line gives the face 6."},
        {"[\"a\", \"b\"]", "This is JSON"},
        {"<!DOCTYPE html>\n<p>a", "This is source text"},
        {"a,0\nb,0", "At least one weight"},
        {"a", "A list needs 2 to 500 entries, one a line. This one has 1."},
        {"", "A list needs 2 to 500 entries, one a line. This one has 0."}};
    for (const auto& [text, refusal] : cases) {
        EXPECT_THAT(reading(text), StartsWith(refusal)) << text;
    }
}

TEST(ListReader, TakesFiveHundredEntriesAndNoMore) {
    std::string text;
    for (int i = 0; i < 500; ++i) {
        text += "entry " + std::to_string(i) + ",1000\n";
    }
    EXPECT_EQ(readList(text)->entries.size(), 500U);
    EXPECT_EQ(reading(text + "more,1"), "Line 501: A wheel takes at most 500 entries.");
}

TEST(ListReader, SaysWhatItAssumed) {
    const std::vector<std::array<const char*, 3>> cases{
        {"Wolves,three\na,1\nb,2", "a=1/b=1", "Line 1, “Wolves,three”, was read as"},
        {"Forest\na,1\nb,2", "a=1/b=2", "Line 1, “Forest”, was read as"},
        {"Raffle\n1. a\n2. b", "a=1/b=1", "Line 1, “Raffle”, was read as"},
        {"1\ta\n2\tb\n3\tc", "a=1/b=1/c=1", "The numbers 1 to 3 were taken to count"},
        {"0\ta\n1\tb\n2\tc", "a=1/b=1/c=1", "The numbers 0 to 2 were taken to count"},
        {"1,a\n2,b\n4,c", "a=1/b=2/c=4", "Numbers such as that in “4,c” were read as weights"},
        {"a\nb 10x\nc\nd", "a=1/b=10/c=1/d=1", "Numbers such as that in “b 10x” were read as w"},
        {"Room: 1\nRoom: 7", "Room: 1=1/Room: 7=1", "Numbers such as that in “Room: 1”"},
        {"30% off hats\n70% off socks", "30% off hats=1/70% off socks=1", "Numbers such as"},
        {"Schüler\nAna\nBo", "Ana=1/Bo=1", "Line 1, “Schüler”, was read as"},
        {"First name\nAna\nBo", "Ana=1/Bo=1", "Line 1, “First name”, was read as"},
        {"Student,Grade\nAna,A\nBo,B", "Ana=1/Bo=1", "Line 1, “Student,Grade”, was read as"},
        {"7\ta\t1\n9\tb\t3", "a=1/b=3", "Several columns hold numbers. Column 3"},
        {"2-6 a\n7-12 b", "a=15/b=21", "The faces start at 2 and no dice are named, so 2d6"},
        {"10% off\n5% off", "10% off=1/5% off=1", "Numbers such as that in “10% off”"},
        {"$1,500\n$2,500", "$1,500=1/$2,500=1", "Numbers such as that in “$1,500”"},
        {"a 30%\nb 30%", "a=30/b=30", "The percentages add up to 60"},
        {"||\n|-|\n|a|\n|b|\n\nMore text", "a=1/b=1", "The table ends on line 4."}};
    for (const auto& [text, entries, note] : cases) {
        ASSERT_EQ(reading(text), entries);
        EXPECT_THAT(readList(text)->notes.at(0).english(), StartsWith(note)) << text;
    }
}

TEST(ListReader, GivesTheReferenceReadings) {
    std::istringstream cases(
        test::contentOf(test::sourcePath("tests/fixtures/roulette/list_cases.jsonl")));
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        SCOPED_TRACE(line);
        const auto expected = nlohmann::json::parse(line);
        const auto list = readList(expected["text"].get<std::string>());
        ASSERT_EQ(list.has_value(), !expected.contains("refused"));
        if (expected.contains("unsure")) {
            EXPECT_FALSE(list->notes.empty());
        } else if (list) {
            std::vector<std::string> names;
            std::vector<std::string> chances;
            for (int index = 0; const Entry& entry : list->entries) {
                names.push_back(entry.name);
                chances.push_back(wheelOf(list->entries)->chance(index++).reduced().get_str());
            }
            EXPECT_EQ(names, expected["names"].get<std::vector<std::string>>());
            EXPECT_EQ(chances, expected["chances"].get<std::vector<std::string>>());
        }
    }
    EXPECT_EQ(count, 32);
}

TEST(ListReader, TellsNumbersThatAreNoWeights) {
    EXPECT_EQ(reading("Tier\tLose\nWolves\t3\nBear\t10"), "Wolves=1/Bear=1");
    EXPECT_EQ(reading("Name,Players\nCatan,3-4\nChess,2\nGo,2"), "Catan=1/Chess=1/Go=1");
    EXPECT_EQ(reading("Ana\t2026-12-01\nBo\t01.12.2026"), "Ana=1/Bo=1");
    EXPECT_EQ(reading("Wolves, 1d6\nOrcs, 2d4"), "Wolves, 1d6=1/Orcs, 2d4=1");
    EXPECT_EQ(reading("1. FC Köln\nBayern\nHSV"), "1. FC Köln=1/Bayern=1/HSV=1");
    EXPECT_EQ(reading("A,2000\nB,1000\nC,500"), "A=2000/B=1000/C=500");
    EXPECT_EQ(reading("A,2000\nB,1900\nC,100"), "A=2000/B=1900/C=100");
    EXPECT_EQ(reading("3 x 4\n5 x 6"), "3 x 4=1/5 x 6=1");
    EXPECT_EQ(reading("1 point\n2 points"), "1 point=1/2 points=1");
    EXPECT_EQ(reading("+ 10 gold\n- 5 life"), "+ 10 gold=1/- 5 life=1");
    EXPECT_EQ(reading("Worf,Guard\nData,Pilot\nTroi,Nurse"),
              "Worf Guard=1/Data Pilot=1/Troi Nurse=1");
}

TEST(ListReader, AsksTheDiceEngineForTheChancesOfFaces) {
    EXPECT_EQ(reading("2d6\n6- Miss\n7-9 Weak\n10+ Hit"), "Miss=15/Weak=15/Hit=6");
    EXPECT_EQ(reading("2d2\n2. a\n3. b\n4. c"), "a=1/b=2/c=1");
    EXPECT_EQ(reading("2d6kh1\tWhat\n1-5\ta\n6\tb"), "a=25/b=11");
    EXPECT_EQ(reading("d10\n0 a\n1-9 b"), "a=1/b=9");
    EXPECT_EQ(reading("d10\n1-9 a\n0 b"), "a=9/b=1");
}

TEST(ListReader, FollowsACorrectedReading) {
    const ListTable table = cutList("Name,Age\nAna,34\nBo,12").value();
    ListGuess guess = guessReading(table);
    guess.reading.chances = Chances::Weights;
    guess.reading.chanceColumn = 1;
    EXPECT_EQ(readAs(table, guess)->entries, (std::vector<Entry>{{"Ana", 34}, {"Bo", 12}}));
    EXPECT_EQ(readAs(table, {})->entries.at(0).name, "Name,Age");
}

TEST(ListReader, RefusesAHugeListByItsLimit) {
    EXPECT_THAT(reading("a" + std::string(60'000, ',') + "b"), testing::HasSubstr("50000 cells"));
    EXPECT_THAT(reading(std::string(3'000'000, 'a')), testing::HasSubstr("at most 2 MB"));
}

TEST(ListReader, LeavesOutASpreadsheetsTotal) {
    EXPECT_EQ(reading("a\t900\nb\t200\nSumme:\t1100"), "a=900/b=200");
    EXPECT_EQ(reading("Shell,1\nEsso,2\nTotal,4"), "Shell=1/Esso=2/Total=4");
    const std::vector<Entry> entries{{"Shell", 1}, {"Esso", 2}, {"Total", 3}};
    EXPECT_EQ(readList(writeList(entries))->entries, entries);
}

TEST(ListWriter, IsNoMoreElaborateThanNeeded) {
    EXPECT_EQ(writeList({{"a"}, {"b"}}), "a\nb\n");
    EXPECT_EQ(writeList({{"a", 2}, {"b, c"}}), "a, 2\n\"b, c\", 1\n");
    EXPECT_EQ(writeList({{"7", 2}, {"8"}}), "Name, Weight\n7, 2\n8, 1\n");
}

TEST(EntryList, RangesOfFacesOutweighAColumnOfCounts) {
    const auto list = readList("d6,Name,Count\n1-4,Wolves,2\n5-6,Bandits,5");
    ASSERT_TRUE(list);
    EXPECT_EQ(list->entries.at(0).weight, 4);
    EXPECT_EQ(list->entries.at(1).weight, 2);
}

} // namespace
} // namespace alea::roulette
