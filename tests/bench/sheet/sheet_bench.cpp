// The character sheet, each time from the input to the finished repaint. Run it under xvfb-run.
#include "app/common/context.h"
#include "app/sheet/hero_library.h"
#include "app/sheet/portrait.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/hero/derived.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/sheet_tab.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QWindow>

#include <benchmark/benchmark.h>

namespace {

using namespace alea;

/// At this side, noise takes about as many bytes as a real portrait. At the full side it takes more
/// than any.
constexpr int kRealSide = 128;
constexpr int kFullSide = 256;

std::string noisePortrait(int side) {
    QImage image(side, side, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        image.setPixel(pixel % image.width(), pixel / image.width(), random.generate());
    }
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return app::shrinkPortrait(buffer.data().toStdString()).value();
}

/// A hero of DSA 5 with the 59 talents, some spells, traits and gear, and values that
/// differ.
hero::Hero heroWith(std::int64_t spells, const std::string& name) {
    hero::Hero hero = hero::newHero(name, dsa::Rules::Dsa5);
    hero.attributes = {14, 15, 13, 12, 11, 12, 13, 10};
    for (int number = 0; number < spells; ++number) {
        hero::Talent& spell = hero.talents.emplace_back();
        spell.id = "own:" + std::to_string(number);
        spell.name = "Zauber der Höhe " + std::to_string(number);
        spell.kind = hero::TalentKind::Spell;
        spell.attributes = hero.talents[static_cast<std::size_t>(number % 59)].attributes;
    }
    for (int number = 0; hero::Talent & talent : hero.talents) {
        talent.value = number++ % 15;
    }
    for (int number = 0; number < 40; ++number) {
        hero.profile.traits.push_back({.id = {}, .name = {"Trait " + std::to_string(number)}});
        hero.profile.gear.push_back({.name = "Item " + std::to_string(number)});
    }
    return hero::readyToPlay(hero);
}

/// A user's folders with the hunter and these heroes, the last of them current.
class Folders {
public:
    Folders(std::int64_t heroes, std::int64_t spells, int portraitSide = kRealSide) {
        const std::string portrait = noisePortrait(portraitSide);
        app::Context context(options());
        app::HeroLibrary library(context);
        for (int number = 0; number < heroes; ++number) {
            hero::Hero hero = heroWith(spells, "Mage " + std::to_string(number));
            hero.profile.portrait = portrait;
            library.add(std::move(hero), {[] { return QString("Add"); }});
        }
    }

    [[nodiscard]] app::Context::Options options() const {
        return {app::toPath(folder_.filePath("settings.ini")), app::toPath(folder_.path()), 1};
    }

private:
    QTemporaryDir folder_;
};

/// Lets layouts settle and the repaint finish.
void finishFrame() {
    QApplication::processEvents();
    QApplication::processEvents();
}

struct OpenTab {
    explicit OpenTab(const Folders& folders) : context(folders.options()), tab(context) {
        tab.resize(1920, 1010);
        tab.show();
        while (!tab.windowHandle()->isExposed()) {
            QApplication::processEvents();
        }
        finishFrame();
    }

    template <typename T>
    T& find(const char* name) {
        return *tab.findChild<T*>(name);
    }

    app::Context context;
    gui::SheetTab tab;
};

/// Times `step` with its repaint, and reports the 95th percentile beside the mean.
void timeSteps(benchmark::State& state, const std::function<void(int)>& step) {
    finishFrame();
    std::vector<double> times;
    QElapsedTimer clock;
    while (state.KeepRunning()) {
        clock.start();
        step(static_cast<int>(times.size()));
        finishFrame();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

/// The form, both charts, and the chances of all 59 talents.
void modifierStep(benchmark::State& state) {
    const Folders folders(1, 0);
    OpenTab open(folders);
    open.find<QAbstractButton>("moreOddsFold").setChecked(true);
    auto& modifier = open.find<gui::NumberBox>("modifier");
    timeSteps(state, [&](int step) { modifier.setValue(step % 11 - 5); });
}

/// Round and round through all pages, by spells.
void pageChange(benchmark::State& state) {
    const Folders folders(1, state.range(0));
    OpenTab open(folders);
    const auto pages = open.find<QWidget>("pageSwitch").findChildren<QAbstractButton*>();
    timeSteps(state, [&](int step) { pages[(step + 1) % pages.size()]->click(); });
}

/// From the files on disk to the tab's first frame, by heroes, spells and the portraits' side.
void startUp(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(2));
    const Folders folders(state.range(0), state.range(1), side);
    state.counters["portrait_bytes"] = static_cast<double>(noisePortrait(side).size());
    while (state.KeepRunning()) {
        auto open = std::make_unique<OpenTab>(folders);
        state.PauseTiming();
        open.reset();
        state.ResumeTiming();
    }
}

void searchKey(benchmark::State& state) {
    const Folders folders(1, state.range(0));
    OpenTab open(folders);
    auto& search = open.find<QLineEdit>("search");
    const QString query = "zauber 987";
    timeSteps(state,
              [&](int step) { search.setText(query.left((step + 1) % (query.size() + 1))); });
}

void scrollPage(benchmark::State& state) {
    constexpr int kMagicPage = 2;
    const Folders folders(1, state.range(0));
    OpenTab open(folders);
    open.find<QWidget>("pageSwitch").findChildren<QAbstractButton*>().at(kMagicPage)->click();
    finishFrame();
    QScrollBar& bar = *open.find<QTableView>("entries").verticalScrollBar();
    timeSteps(state, [&](int step) { bar.setValue((step + 1) * bar.pageStep() % bar.maximum()); });
}

void attributeStep(benchmark::State& state) {
    const Folders folders(1, state.range(0));
    OpenTab open(folders);
    auto& courage = open.find<gui::NumberBox>("attribute0");
    timeSteps(state, [&](int step) { courage.setValue(8 + step % 6); });
}

void partyModifierStep(benchmark::State& state) {
    const Folders folders(state.range(0), 0);
    OpenTab open(folders);
    open.find<QAbstractButton>("table").click();
    auto& modifier = open.find<gui::NumberBox>("partyModifier");
    timeSteps(state, [&](int step) { modifier.setValue(step % 11 - 5); });
}

BENCHMARK(modifierStep)->Iterations(200);
BENCHMARK(pageChange)->Arg(30)->Arg(1000)->Iterations(200);
BENCHMARK(startUp)
    ->ArgsProduct({{1, 101}, {0}, {kRealSide, kFullSide}})
    ->ArgsProduct({{1}, {1000, 10000}, {kRealSide}})
    ->Iterations(10);
BENCHMARK(searchKey)->Arg(1000)->Arg(10000)->Iterations(110);
BENCHMARK(scrollPage)->Arg(1000)->Arg(10000)->Iterations(100);
BENCHMARK(attributeStep)->Arg(1000)->Arg(10000)->Iterations(100);
BENCHMARK(partyModifierStep)->Arg(6)->Arg(100)->Iterations(50);

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    const QApplication application(argc, argv);
    gui::applyLooks(gui::Theme::Light, 1);
    benchmark::RunSpecifiedBenchmarks();
}
