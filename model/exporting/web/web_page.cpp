#include "model/exporting/web/web_page.h"

#include "model/base/translate.h"
#include "model/book/galley.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hexfolio::web {
namespace {

QString sourceOf(const QString& name) {
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The modules share one scope once they are joined, so each imports on one line and renames nothing.
void addModule(const QString& name, QStringList& added, QString& script) {
    static const QRegularExpression imports(R"(^import .* from '\./(.+)';$)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression exports("^export ", QRegularExpression::MultilineOption);
    if (added.contains(name))
        return;
    added << name;
    QString source = sourceOf(name);
    for (const QRegularExpressionMatch& match : imports.globalMatch(source))
        addModule(match.captured(1), added, script);
    script += source.remove(imports).remove(exports);
}

QString allowed(const QString& source) {
    return "'sha256-" + QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha256).toBase64() +
           '\'';
}

} // namespace

QString escaped(const QString& text) {
    static const QRegularExpression control("[\\x00-\\x08\\x0b-\\x1f]");
    return text.toHtmlEscaped().replace('\'', "&#39;").replace(control, " ");
}

QString scriptOf(const QString& module) {
    QStringList added;
    QString script;
    addModule(module, added, script);
    return script;
}

Status writePage(const WebPage& page, const PagePictures& pictures, const Document& document,
                 QIODevice& out) {
    if (!pictures.status())
        return pictures.status();
    const Colour accent = book::Typography(document, {}).accent;
    const QString style = QString(":root { --deep: %1; --pale: %2; }\n")
                              .arg(accent.name(), accent.mixedWith(white, 0.6).name()) +
                          sourceOf("page.css");
    const QString script = scriptOf(page.module);
    const QString data =
        QString::fromUtf8(QJsonDocument(page.data).toJson(QJsonDocument::Compact)).replace('<', "\\u003c");
    const QString html =
        "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; base-uri 'none'; "
        "form-action 'none'; img-src data:; worker-src blob:; style-src " +
        allowed(style) + "; script-src 'wasm-unsafe-eval' " + allowed(script) +
        "\">\n<link rel='icon' href='data:,'>\n<title>" + escaped(page.title) + "</title>\n<style>" + style +
        "</style>\n</head>\n<body>\n" + pictures.definitions() + page.body +
        "\n<script type='application/json' id='data'>" + data + "</script>\n<script type='module'>" + script +
        "</script>\n</body>\n</html>\n";
    const QByteArray bytes = html.toUtf8();
    return out.write(bytes) == bytes.size() ? Status() : Diagnostic{out.errorString()};
}

} // namespace hexfolio::web
