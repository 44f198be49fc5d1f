#include "app/dice/files/exporter.h"

#include "app/common/context.h"
#include "app/dice/odds/solved_formula.h"
#include "engine/io/file.h"

namespace alea::app {
namespace {

constexpr QLatin1String kExportNotice("dice/export");

} // namespace

Exporter::Exporter(Context& context) : notices_(context.notices()), job_(context) {
    connect(&job_, &LatestJob::progressed, this, &Exporter::changed);
    connect(&job_, &LatestJob::ended, this, &Exporter::changed);
}

void Exporter::writeFile(const QString& path, Maker make) {
    notices_.withdraw(kExportNotice);
    job_.start<void>(
        [file = toPath(path), make = std::move(make)](const LatestJob::Control& control) {
            const std::string bytes = make(diceControl(control));
            return control.stopToken().stop_requested() ? Result<void>()
                                                        : io::replaceFile(file, bytes);
        },
        [this](const Result<void>& result) {
            if (result) {
                emit written();
            } else {
                tell(result.error());
            }
        });
    emit changed();
}

void Exporter::makeText(Maker make) {
    notices_.withdraw(kExportNotice);
    job_.start<QString>(
        [make = std::move(make)](const LatestJob::Control& control) {
            return QString::fromStdString(make(diceControl(control)));
        },
        [this](const Result<QString>& text) {
            if (text) {
                emit textMade(*text);
            } else {
                tell(text.error());
            }
        });
    emit changed();
}

void Exporter::tell(const Message& failure) {
    notices_.post({kExportNotice, [failure] { return toText(failure); }});
}

} // namespace alea::app
