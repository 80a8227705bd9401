#pragma once

#include "controller/core/storage/files.h"

#include <QVariant>

#include <concepts>
#include <map>
#include <memory>
#include <optional>

class QSqlError;
class QSqlQuery;

namespace flipside {

/// SQLite has found that a file is no database, or a broken one.
struct DatabaseDamaged : FileError {};

/// One connection to an SQLite file, for the thread that made it. Every call throws FileError.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// The answer to a statement. While it lives it holds a lock, and the statement cannot be run
    /// again.
    class Rows {
    public:
        Rows(const Database& database, QSqlQuery& query) : database_(database), query_(query) {}
        ~Rows();
        Rows(const Rows&) = delete;
        Rows& operator=(const Rows&) = delete;

        bool next();
        bool isNull(int column) const;
        qint64 number(int column) const;
        QString text(int column) const;
        QByteArray bytes(int column) const;

    private:
        const Database& database_;
        QSqlQuery& query_;
    };

    explicit Database(QString path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const QString& path() const { return path_; }

    /// A statement is a literal, so no text from anywhere else can become SQL. Values take the
    /// places of its question marks; a std::string is bound as bytes.
    template <std::size_t Length, class... Values>
    Rows run(const char (&statement)[Length], const Values&... values) { // NOLINT(*-avoid-c-arrays)
        return execute(statement, {variantOf(values)...});
    }

    /// The first column of the first row, unless there is none or it is null.
    template <class... Arguments>
    std::optional<qint64> number(const Arguments&... arguments) {
        Rows rows = run(arguments...);
        return rows.next() && !rows.isNull(0) ? std::optional(rows.number(0)) : std::nullopt;
    }

private:
    static QVariant variantOf(std::integral auto number) { return static_cast<qint64>(number); }
    static QVariant variantOf(const QString& text) { return text.isNull() ? QString("") : text; }
    static QVariant variantOf(const std::string& bytes) {
        return QByteArray(bytes.c_str(), std::ssize(bytes));
    }
    template <class Value>
    static QVariant variantOf(const std::optional<Value>& value) {
        return value ? variantOf(*value) : QVariant();
    }

    Rows execute(const char* statement, std::initializer_list<QVariant> values);
    void check(const QSqlError& error) const;

    QString path_;
    QString connection_;
    std::map<const char*, std::unique_ptr<QSqlQuery>> prepared_;
};

} // namespace flipside
