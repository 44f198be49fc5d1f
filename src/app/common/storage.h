#pragma once

#include "engine/text/message.h"

#include <QObject>
#include <QStringList>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace alea::app {

class Notices;

struct Document {
    /// Below the data folder, such as "heroes/17.alea".
    QString path;
    /// What notices call it. %1 is the name that it holds, or else that of its file.
    Template title;
};

/// The user's data folder. Saves are atomic, and whatever goes wrong is told through Notices, so
/// owners handle no errors.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Makes a document's bytes. It may run after its owner is gone, so it captures by value.
    using Writer = std::function<std::string()>;

    Storage(std::filesystem::path folder, Notices& notices);
    ~Storage() override;

    [[nodiscard]] std::filesystem::path pathOf(const QString& path) const;
    /// The sorted paths of the documents in `subfolder` that end in `suffix`, ready for load().
    [[nodiscard]] QStringList list(const QString& subfolder, const QString& suffix) const;

    /// Gives `take` what the engine's `read` makes of a stored document, if there is one. For one
    /// that is damaged or missing, its last good copy is offered; if the user accepts while `owner`
    /// lives, `take` gets that. One that is unreadable or from a newer version is never written to.
    template <typename T, typename Take>
    void load(const Document& document, QObject* owner, Result<T> (*read)(std::string_view),
              const Take& take) {
        open(document, owner, [read, take](std::string_view bytes) -> Result<Delivery> {
            auto content = read(bytes);
            if (!content) {
                return std::unexpected(content.error());
            }
            return [take, content = *std::move(content)]() mutable { take(std::move(content)); };
        });
    }

    /// Whether load() found it unreadable or from a newer version.
    [[nodiscard]] bool isProtected(const Document& document) const {
        return protected_.contains(document.path);
    }

    /// Writes the document within half a second. Of several calls in that time the last one counts.
    void save(const Document& document, Writer write);
    void remove(const Document& document);

    /// Writes all that is pending now, and tells whether every edit is on disk. What fails stays
    /// pending, and is tried again.
    bool flush();

private:
    /// Hands a document that has been checked in full to its owner.
    using Delivery = std::function<void()>;
    using Reader = std::function<Result<Delivery>(std::string_view bytes)>;

    struct Edit {
        Document document;
        /// Empty for a removal.
        Writer write;
    };

    void open(const Document& document, QObject* owner, const Reader& read);
    /// Nothing if the file does not open. It is then set aside if damaged, or else protected.
    [[nodiscard]] Delivery openFile(const Document& document, const QString& path,
                                    const Reader& read);
    void offerCopy(const Document& document, QObject* owner, const Reader& read);
    void restoreCopy(const Document& document, const Reader& read);
    bool setAside(const QString& path);
    [[nodiscard]] Result<void> write(const Edit& edit) const;
    /// The name comes from `bytes`, or else from whichever of the document's files has one.
    [[nodiscard]] Message titleOf(const Document& document, std::string_view bytes = {}) const;

    std::filesystem::path folder_;
    Notices& notices_;
    QTimer timer_;
    std::map<QString, Edit> pending_;
    std::set<QString> protected_;
    /// Whether an edit was made to a protected document.
    bool hasDroppedEdits_ = false;
};

} // namespace alea::app
