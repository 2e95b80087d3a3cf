"""The words that class lists use, as patterns to match against a cell's `key`."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def key(words: str) -> str:
    """Without case, accents, spaces or signs."""
    plain = unicodedata.normalize("NFKD", words[:120].replace("#", "no")).casefold()
    return "".join(filter(str.isalnum, plain)).replace("ı", "i")


def says(pattern: str, cell: str) -> bool:
    return bool(re.fullmatch(pattern, key(cell)))


def _any(words: str) -> str:
    return f"(?:{'|'.join(map(key, words.split(',')))})"


LEARNER = (
    _any(
        """student, pupil, learner, child, children, participant, scholar, candidate, élève,
        étudiant, étudiante, étudiant(e), apprenant, Schüler, Schülerin, Schüler/innen, SuS,
        Teilnehmer, Teilnehmer/in, Studierende, alumno, alumna, alumno/a, estudiante, alumne,
        leerling, cursist, deelnemer, aluno, aluna, estudante, alunno, alunna, studente, elev,
        oppilas, opiskelija, uczeń, tanuló, öğrenci, ученик, учень, студент, μαθητής,
        الطالب, طالب, תלמיד, 生徒, 学生, 學生, 학생"""
    )
    + "s?"
)
STAFF = (
    _any(
        """teacher, coteacher, editingteacher, instructor, tutor, lecturer, professor, faculty,
        staff, aide, TA, assistant, admin, administrator, manager, principal, headteacher, proctor,
        counselor, counsellor, observer, designer, grader, guest, guardian, parent, relative,
        carer, mother, father, enseignant, enseignante, professeur, Lehrer, Lehrerin, Lehrkraft,
        Trainer, Eltern, profesor, profesora, docente, maestro, maestra, docent, leraar, ouder,
        insegnante, lärare, lærer, opettaja, nauczyciel, učitel, tanár, öğretmen, veli, учитель"""
    )
    + "s?"
)

# Headings

_OF_LEARNER = f"(?:of(?:the)?|del?|dela|des|der|d[oa]|dell|van)?{LEARNER}"
_ONE = _any("1, 1st, 1er, 1º, first, primer, primero, primeiro, paterno, paternal")
_TWO = _any("2, 2nd, 2do, 2º, 2e, second, segundo, segon, materno, maternal, zweiter, deuxième")
_NAME = _any(
    """name, names, nom, noms, nombre, nombres, naam, nome, namn, navn, nimi, név, nume, nama,
    jméno, ad, adı, isim, имя, ім'я, όνομα, الاسم, اسم, שם, 名前, 이름, ชื่อ"""
)
_GIVEN = "(?:(?:first|given|fore|christian)names?|{})".format(
    _any(
        """first, given, fname, Vorname, Vornamen, prénom, prénoms, voornaam, voornamen, förnamn,
        fornavn, etunimi, imię, imiona, křestní jméno, keresztnév, utónév, prenume, vardas, vārds,
        nome próprio, nombre de pila, الاسم الأول, שם פרטי, 名"""
    )
)
_FAMILY = "(?:(?:last|family|sur)names?|{})".format(
    _any(
        """last, lname, Nachname, Familienname, nom de famille, apellido, apellidos, cognom,
        cognoms, achternaam, familienaam, cognome, sobrenome, apelido, apelidos, último nome,
        efternamn, etternavn, efternavn, sukunimi, nazwisko, příjmení, priezvisko, prezime,
        vezetéknév, nume de familie, pavardė, uzvārds, soyad, soyadı, soyisim, фамилия, прізвище,
        επώνυμο, اسم العائلة, שם משפחה, 姓, 성, นามสกุล"""
    )
)
_FULL = _any(
    """full name, nom complet, nombre completo, nome completo, vollständiger Name, volledige naam,
    Vor- und Nachname, ФИО, ПІБ, ονοματεπώνυμο, الاسم الكامل, שם מלא, họ và tên, họ tên, 氏名,
    姓名, 성명"""
)
_AND = _any("and, et, y, e, i, und, en, a, ve, и") + "?"
_NUMBER = _any("id, number, no, num, nr, code, nummer, numéro, numara, numarası")


def _own(part: str) -> str:
    """As in "Surname", "Pupil's surname" and "Nom de l'élève"."""
    return f"(?:{LEARNER})?(?:{part})|(?:{part}){_OF_LEARNER}"


def _numbered(part: str, ordinal: str) -> str:
    return _own(f"{ordinal}{part}|{part}{ordinal}")


# For each kind of column, an earlier pattern beats a later one.
HEADINGS = {
    "first": (
        _own(f"{_GIVEN}|name(?:first|given)") + "|" + _numbered(f"(?:{_GIVEN}|nombre|nome)", _ONE),
        _own(f"(?:preferred|chosen){_GIVEN}") + "|roepnaam|rufname",
        _own(f"legal{_GIVEN}"),
    ),
    "second_first": (_numbered(f"(?:{_GIVEN}|nombre|nome)", _TWO),),
    "middle": (_own("middle(?:names?|initials?)?") + "|" + _any("MI, patronymic, отчество"),),
    "prefix": (
        f"(?:{_FAMILY}|name)?(?:prefix|infix|particle)|(?:tussen|voor)voegsels?|"
        + _any("tussenv, tv, voorv, Namenszusatz, Vorsatzwort, particule, partícula"),
    ),
    "last": (
        _own(f"{_FAMILY}|name(?:last|family)") + "|" + _numbered(_FAMILY, _ONE),
        _own(f"(?:preferred|chosen){_FAMILY}"),
        _own(f"legal{_FAMILY}"),
        "secondname",
    ),
    "second_last": (_numbered(_FAMILY, _TWO),),
    "suffix": ("(?:name)?suffix",),
    "name": (
        _own(f"{_NAME}|{_FULL}"),
        f"{LEARNER}|(?:display|preferred|nick)name|knownas",
        _own("(?:name)?lastfirst(?:mi?)?"),
        _own(f"(?:{_FAMILY}|{_NAME}){_AND}{_GIVEN}|{_FAMILY}{_AND}{_NAME}"),
        _own(f"(?:{_GIVEN}|{_NAME}){_AND}{_FAMILY}|{_GIVEN}{_AND}{_NAME}"),
        _own("(?:legal|sortable)name"),
    ),
    "id": (
        f"{LEARNER}{_NUMBER}|{_NUMBER}{_OF_LEARNER}|id|canvasuserid",
        "idnumber|idno|(?:admission|adm|candidate|roll)(?:number|no)|upn|"
        + _any(
            """ID-Nummer, número de ID, numéro d'identification, identifiant, matricule, matrícula,
            matricola, Matrikelnummer, stamnummer, okul no, 学号, 學號, 学籍番号, 학번"""
        ),
        f"(?:{LEARNER})?sis(?:user)?id",
        "userid",
        "identifier",
        "sourcedid",
    ),
    "role": (
        "(?:user|course|base|enroll?ment)?roles?(?:name|type)?|"
        + _any("Rolle, Rollen, rol, rollen, ruolo, ruoli, papel, rola, roll, rooli, роль"),
    ),
    "type": (
        "(?:user|account|member|person|enroll?ment)?type|"
        + _any("category, position, Typ, tipo, fonction, Funktion, functie, profil, perfil"),
    ),
    "status": (
        f"(?:{LEARNER}|user|account|enroll?(?:ment)?|workflow|roll)?(?:status|state)|"
        + _any("statut, état, estado, stato, situação, durum, статус"),
    ),
    "active": (
        "(?:is)?(?:enabled(?:user)?|active|enrolled|onroll)|"
        + _any("aktiv, actif, activo, actief, attivo, ativo"),
    ),
    "inactive": ("(?:is)?(?:suspended|inactive|disabled|withdrawn|deleted|archived|leaver)",),
    # These are not read. They only help to tell the headings from a learner.
    "other": (
        _any(
            """class, form, reg, reg group, group, groups, section, year, year group, grade, set,
            period, homeroom, house, team, table, seat, email, email address, username, login,
            gender, sex, age, DOB, date of birth, birthday, marks, score, notes, comment,
            comments, teacher, tutor, parent, guardian, phone, address, school, level, no, number,
            classe, groupe, Klasse, Gruppe, clase, curso, grupo, klas, groep, turma, sınıf, klasa"""
        ),
    ),
}

# Headings that are people's names as well.
NAME_TOO = _any("Child, Childs, Last, Given, Scholar, Ad, Aluna, Nama, Nev, Nimi")

# Cells

INACTIVE = _any(
    """inactive, tobedeleted, deleted, suspended, withdrawn, withdrew, left, leaver, dropped,
    concluded, transferred, transferred out, graduated, archived, disabled, unenrolled, removed,
    rejected, former, exited, not current, not active, not enrolled, off roll, inactif, suspendu,
    radié, inaktiv, gesperrt, abgemeldet, inactivo, inactiva, baja, suspendido, inactief,
    uitgeschreven, inativo, sospeso, pasif"""
)
YES = _any("yes, y, true, 1, oui, ja, sí, sim, wahr, vrai, verdadero, waar")
NO = _any("no, n, false, 0, non, nein, nee, não, falsch, faux, falso, onwaar")
HONORIFIC = _any("Mr, Mrs, Ms, Miss, Mx, Master, Dr")
TEST_ACCOUNT = (
    f"(?:test|demo){LEARNER}|{LEARNER}(?:test|deprueba|deteste)|deprueba{LEARNER}|.*previewuser.*"
)
SUMMARY_WORD = _any(
    """total, totals, subtotal, count, sum, average, averages, avg, mean, median, maximum, minimum,
    highest, lowest, points, date, weight, boys, girls, males, females, moyenne, effectif, Summe,
    Gesamt, Anzahl, Durchschnitt, Mittelwert, promedio, totaal, gemiddelde, aantal, totale, toplam,
    ortalama, razem, итого, всего, 合計, 平均"""
)
# As often a name as a figure.
SUMMARY_OR_NAME = _any("max, min, max marks, mode, range, high, low, media")
OF_THE_CLASS = f"(?:class|group|overall|course|section|grand){SUMMARY_WORD}"
SUMMARY_PHRASE = (
    f"{OF_THE_CLASS}|"
    f"(?:{SUMMARY_WORD}|number|no|totalnumber){_OF_LEARNER}|"
    f"(?:{SUMMARY_WORD}|max|min)(?:score|grade|point)s?|(?:total|maximum|average)marks|"
    + _any(
        """points possible, possible points, due date, out of, standard deviation, std dev,
        number on roll, moyenne de la classe, moyenne générale, Klassendurchschnitt,
        Gesamtdurchschnitt, promedio de la clase, promedio general, media de la clase"""
    )
)
FOOTER = (
    r"(?:page|seite|pagina)\d+(?:(?:of|sur|von|de|van|di)\d+)?|"
    r"(?:report)?(?:printed|generated|exported|created|downloaded|imprime|gedruckt|impreso).*\d.*|"
    rf"(?:{SUMMARY_WORD}|{SUMMARY_PHRASE})\d+(?:{LEARNER})?|\d+(?:{LEARNER}|records|rows)(?:total)?"
)
LABEL = f"(?:class|{LEARNER})(?:list|roster|register)|endof(?:report|list)|confidential"
GROUP = (
    _any("class, form, year, grade, group, set, period, section, classe, Klasse, klas, grupo")
    + r"\d+[a-z]{0,3}\d?|\d{1,2}[a-z]{1,2}\d?"
)
