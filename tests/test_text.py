import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.text import decimal, decode, percent, whole_percent


@pytest.mark.parametrize(
    ("share", "whole"),
    [(Fraction(1, 8), 13), (0.125, 13), (0.145, 15), (-0.125, -13), (0.1249, 12), (-0.001, 0)],
)
def test_half_a_percent_is_rounded_away_from_zero(share, whole):
    assert whole_percent(share) == whole
    assert percent(share) == f"{whole}%".replace("-", "−")


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [(2.5, 0, "3"), (-0.25, 1, "−0.3"), (-0.004, 2, "0.00"), (1234.005, 2, "1,234.01")],
)
def test_a_decimal_is_rounded_as_schools_teach(value, places, shown):
    assert decimal(value, places) == shown


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë O’Neil,Seán Murphy"),
        ("cp1252", "Jürgen Müller,Jörg Weiß"),
        ("cp1252", "João Gonçalves,Inês Araújo"),
        ("mac_roman", "Léa Dupont,François Lefèvre"),
        ("cp1250", "Paweł Wiśniewski,Łukasz Dąbrowski"),
        ("cp1250", "Jiří Dvořák,Tomáš Černý"),
        ("cp1251", "Иван Петров,Анна Смирнова"),
        ("cp1253", "Μαρία Νικολάου,Νίκος Δήμου"),
        ("cp1254", "Ayşe Doğan,Işıl Yılmaz"),
        ("cp1255", "דוד כהן,שרה לוי"),
        ("cp1256", "محمد علي,فاطمة حسن"),
        ("cp1257", "Rūta Šimkutė,Jānis Bērziņš"),
        ("cp874", "สมชาย ใจดี,สุดา แสงทอง"),
        ("cp932", "山田 太郎,佐藤 花子"),
        ("cp949", "김민준,이서연"),
        ("gbk", "王伟,李娜,张敏"),
        ("cp950", "陳怡君,林志明"),
        *(
            (name, "Zoë,李娜")
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
    ],
)
def test_what_a_spreadsheet_writes_is_read(encoding, names):
    text = "id,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names.split(","), 1))
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("length", [0, 1, 16_383, 65_535, 199_999, 200_000, 2**20 - 1, 3_000_000])
def test_utf_8_is_read_however_late_its_one_accent_comes(length):
    text = ("Mo Li\n" * (length // 6 + 1))[:length] + "é"
    assert decode(text.encode()) == text


@given(
    st.sampled_from(
        ["", "OTTO ", "MZ", "+AGE-", "~{", '<meta charset="cp1251">', "# coding: gbk\n"]
    ),
    st.text(st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff")),
)
def test_utf_8_is_never_misread(start, text):
    assert decode((start + text).encode()) == start + text


@pytest.mark.parametrize("raw", [b"\x89PNG\r\n\x1a\n", bytes(range(256)), b"Mo\0", "Mo\0"])
def test_binary_data_is_not_text(raw):
    with pytest.raises(ValueError, match="not a text file"):
        decode(raw)


def test_a_string_is_decoded_without_loading_the_detector():
    code = "import sys, sleuthlab.text as t; t.decode('é'); sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
