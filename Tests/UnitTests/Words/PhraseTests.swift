import Glibc
import Testing
import XAlertPanels

struct PhraseTests {
  private enum Sample: String, Phrases {
    case swapped = "%2$s, then %1$s"
    case untranslated = "%s ox|%s oxen"
  }

  private func language(_ name: String) -> Language { Language { $0 == "LANG" ? name : nil } }

  @Test(arguments: [
    (["LANG": "de_AT.UTF-8"], "Abbrechen"), (["LANG": "de_DE", "LC_MESSAGES": "fr_FR"], "Annuler"),
    (["LANG": "de_DE", "LANGUAGE": "xx:ru:en"], "Отмена"),
    (["LC_ALL": "C", "LANGUAGE": "de"], "Cancel"),
    (["LANG": "de_DE", "LANGUAGE": "en_GB:de"], "Cancel"), (["LANG": "tlh"], "Cancel"),
    ([:], "Cancel"),
  ])
  func phrasesFollowTheLocale(variables: [String: String], cancel: String) {
    #expect(Phrase.cancel.text(in: Language { variables[$0] }) == cancel)
  }

  @Test(arguments: [
    ("en", 1, "1 second"), ("en", 0, "0 seconds"), ("fr", 0, "0 seconde"), ("de", 2, "2 Sekunden"),
    ("ru", 21, "21 секунду"), ("ru", 3, "3 секунды"), ("ru", 1011, "1011 секунд"),
    ("pl", 21, "21 sekund"), ("pl", 422, "422 sekundy"), ("ar", 2, "ثانيتين"),
    ("ar", 302, "302 ثانية"),
    ("ja", 7, "7 秒"),
  ])
  func aCountChoosesItsPluralForm(name: String, count: Int, text: String) {
    #expect(Phrase.inSeconds.text(count: count, in: language(name)) == text)
  }

  @Test(arguments: [
    ("en", 999, "999 B"), ("en", 999_950, "1.0 MB"), ("fr", 1500, "1,5 ko"), ("ru", 7, "7 Б"),
    ("de", Int.max, "9,2 EB"),
  ])
  func aFilesSizeIsWrittenInTheLanguage(name: String, size: Int, text: String) {
    #expect(FileEntry.text(ofSize: size, in: language(name)) == text)
  }

  @Test func theCausesAreThoseOfTheCLibrary() {
    let codes = [EACCES, EPERM, ENOENT, ENOTDIR, EEXIST, ENAMETOOLONG, EROFS, ENOSPC]
    let causes = codes.map { String(cString: strerror($0)).lowercased() }
    #expect(causes == CausePhrase.allCases.map(\.rawValue))
    #expect(CausePhrase.translating(causes[0], to: language("de")) == "keine Berechtigung")
  }

  @Test func hongKongGetsTraditionalCharacters() {
    #expect(Phrase.close.text(in: language("zh_HK.UTF-8")) == "關閉")
    #expect(Phrase.close.text(in: language("zh_CN.UTF-8")) == "关闭")
  }

  @Test func gapsMayChangePlacesAndValuesStayText() {
    #expect(Sample.swapped.text("%s", "100%", in: .english) == "100%, then %s")
  }

  @Test func anUntranslatedPhraseIsEnglishWithItsOwnPlural() {
    #expect(Sample.untranslated.text(count: 21, in: language("ru")) == "21 oxen")
  }
}
