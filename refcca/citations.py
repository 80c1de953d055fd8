"""BibTeX for the library and its papers. A field that our copy of a paper lacks is left out."""

from refcca import __version__
from refcca.errors import require_choice

_ENTRIES: dict[str, tuple[str, dict[str, str]]] = {
    "refcca": (
        "misc",
        {
            "author": "{The refcca contributors}",
            "title": "refcca: a checked reference for five papers on concepts and cognition",
            "year": "2027",
            "note": f"Version {__version__}",
        },
    ),
    "multilevel": (
        "misc",
        {
            "author": "Xu, Yi and Huo, Silin",
            "note": "A paper in Chinese on multi-level formal concept analysis. "
            "Its title, journal and year are not known to refcca",
        },
    ),
    "linguistic": (
        "article",
        {
            "author": "庞阔 and 周爱 and 杨鑫冉 and 李楠 and 邹丽 and 鲁明羽",
            "title": "A Layer-by-Layer Attribute Reduction Algorithm for Fuzzy Linguistic "
            "Attribute Partial Order Structure Diagram",
            "journal": "模式识别与人工智能",
            "volume": "35",
            "number": "9",
            "year": "2022",
            "note": "In Chinese. From page 774",
        },
    ),
    "tolerance": (
        "article",
        {
            "author": "Hu, Xiaokang and Wang, Junhong",
            "title": "Research on rule extraction method based on compatibility fuzzy concept",
            "journal": "智能系统学报",
            "volume": "11",
            "number": "3",
            "pages": "352--358",
            "year": "2016",
            "note": "In Chinese",
        },
    ),
    "ccl": (
        "misc",
        {
            "title": "Fuzzy concept cognitive learning based on multi-scale attention",
            "note": "In Chinese. Its authors, journal and year are not known to refcca",
        },
    ),
    "fcm": (
        "misc",
        {
            "author": "Peng, Zhen and Yang, Bingru and Liu, Chunmei and Tang, Zhigang "
            "and Yang, Jun",
            "title": "Research on one fuzzy cognitive map classifier",
            "year": "2009",
            "note": "In Chinese. Article number 1001-3695(2009)05-1757-03",
        },
    ),
}

WORKS = tuple(_ENTRIES)
"""The names of the works that can be cited: the library, then the papers."""


def bibtex(work: str = "refcca") -> str:
    """Return the BibTeX entry of the library or of one paper."""
    require_choice("the work", work, WORKS)
    kind, fields = _ENTRIES[work]
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items())
    return f"@{kind}{{{work},\n{lines}}}"
