"""Files that are neither plain text nor in a format of `FORMATS`. Editing one as prose would corrupt it."""

from collections.abc import Collection
from pathlib import Path

from tuzet.errors import InputError
from tuzet.io.files import StrPath

# Text with a syntax of its own, by what it is called.
STRUCTURED = {
    "YAML": "yaml yml",
    "JSON": "json5 xcstrings resjson geojson ipynb",
    "XML": "resx resw xaml axaml plist stringsdict xib storyboard svg xsl xslt xsd dtd rss atom dita ditamap dbk "
    "fb2 wxl xtb grd grdp ui qrc tbx txml ttx txlf mxliff xlf2 fodt fods fodp icml mif",
    "settings": "ini cfg conf config toml env inf reg desktop isl",
    "app string": "properties strings ftl lang rc",
    "Qt or TypeScript": "ts",
    "TeX": "tex ltx latex sty cls bib texi",
    "markup": "rst adoc asciidoc org textile wiki mediawiki mdx rmd qmd typ rtf sgm sgml pod eml mht mhtml ics vcf",
    "subtitle": "ass ssa sub sbv smi ttml dfxp itt lrc scc",
    "template": "jinja jinja2 j2 njk twig liquid hbs handlebars mustache ejs erb haml pug slim tpl tmpl jsp asp aspx "
    "cshtml razor phtml vue svelte astro",
    "source code": "py pyi js mjs cjs jsx tsx java kt kts scala groovy gradle c h cc cpp cxx hpp m mm cs vb fs go rs "
    "swift dart php rb pl pm lua r jl ex exs erl hs clj pas gd rpy qml sh bash zsh bat cmd ps1 sql graphql proto "
    "css scss sass less diff patch",
    "annotated corpus": "conll conllu m2",
}

# Not text at all, with what to do instead.
BINARY = {
    "save it as DOCX": "doc docm dot dotx dotm odt ott pages wps",
    "save it as XLSX": "xls xlsb xlt xltx ods ots numbers",
    "copy its text into a DOCX, an XLSX or a text file": "pdf xps djvu ppt pptx pptm pps ppsx potx odp odg key epub "
    "mobi idml indd vsd vsdx pub msg png jpg jpeg gif webp tif tiff",
    "export it as XLIFF, TMX, PO or a table": "mo qm sdltm sdltb sdlppx sdlrpx parquet arrow db sqlite",
    "unpack it first": "zip gz tgz bz2 xz zst 7z rar tar xlz mqxlz",
}


def refuse_binary(path: StrPath) -> None:
    """Raise an `InputError` if the suffix of `path` names a format that is not text."""
    if advice := _look_up(path, BINARY):
        raise InputError(f"{path}: {_suffix(path).upper()} files are not supported; {advice}")


def refuse_structured(path: StrPath, languages: Collection[str | None] = ()) -> None:
    """Raise an `InputError` if the suffix of `path` names a text format that is not prose.

    Args:
        path: A file that is about to be treated as plain text.
        languages: The codes of the job's languages. `news.pl` is Polish, not Perl, when the job is about Polish.
    """
    kind = _look_up(path, STRUCTURED)
    if kind and _suffix(path) not in languages:
        raise InputError(
            f"{path}: {kind} files (.{_suffix(path)}) are not supported, and editing one as prose would damage its "
            "syntax; if it is plain text, give --format text"
        )


def _suffix(path: StrPath) -> str:
    return Path(str(path)).suffix.lower().removeprefix(".")


def _look_up(path: StrPath, table: dict[str, str]) -> str | None:
    return next((label for label, suffixes in table.items() if _suffix(path) in suffixes.split()), None)
