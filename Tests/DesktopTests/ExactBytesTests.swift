import Testing
import XAlertTestSupport

/// What is only passed on comes out as it went in. In the scripts, `$e` is `é` in Latin-1.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ExactBytesTests {
  nonisolated private static let locales = ["C.UTF-8", "C", "de_DE.ISO-8859-1"]
  private static let compiled: Result<Scratch, any Error> = Result {
    let folder = try Scratch()
    for (language, set) in [("de_DE", "ISO-8859-1"), ("ru_RU", "KOI8-R")] {
      let result = try RunningProgram(
        ["localedef", "-i", language, "-f", set, folder["\(language).\(set)"]], environment: [:]
      ).wait()
      guard result.status == 0 else { throw TestFailure("localedef failed: \(result.errors)") }
    }
    return folder
  }

  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    desktop.environment["LOCPATH"] = try ExactBytesTests.compiled.get().path
  }

  private func start(_ script: String, in locale: String) throws -> RunningProgram {
    try desktop.start(
      ["sh", "-c", #"cd "$0"; e=$(printf '\351'); { "# + script + "; } > out", scratch.path],
      variables: ["LC_ALL": locale, "LANGUAGE": "en"])
  }

  /// What the script printed, with each byte as the character of that number.
  private func printed(by program: RunningProgram) throws -> String {
    #expect(try program.wait().errors == "")
    return String(decoding: try scratch.read("out").map(UInt16.init), as: UTF16.self)
  }

  @Test(arguments: locales)
  func argumentsAndLinesArePrintedUnchanged(locale: String) throws {
    let cases = [
      (
        "xalert zenity --list --checklist --column '' --column F TRUE a$e TRUE b --separator $e",
        "aééb\n"
      ),
      (
        #"printf 'TRUE\r\n\351\303\251\r\n' | xalert zenity --list --radiolist --column '' --column F"#,
        "éÃ©\n"
      ),
      (#"xalert choose T "$(printf '\350')" $e --select $e"#, "é\n"),
      (#"printf '\350\n\351\n' | xalert choose T --select=$e"#, "é\n"),
      ("xalert choose T é", "Ã©\n"),
      ("xalert ask T --button a$e", "aé\n"),
      (#"xalert input T --value "$(printf '\351\001\205\r')""#, "é\u{1}\u{85}\r\n"),
      ("xalert zenity --entry --entry-text=$e", "é\n"),
      ("xalert zenity --entry --hide-text --entry-text=$e", "é\n"),
      ("xalert kdialog --menu T a$e Label", "aé\n"),
      ("xalert kdialog --inputbox T $e", "é\n"),
      ("xalert xmessage -print -buttons $e:0 -default $e T", "é\n"),
      (
        "xalert input T --value $e --json | grep -ao '\"text.*'",
        "\"text\":\"\(locale.hasPrefix("C") ? "ï¿½" : "Ã©")\"}\n"
      ),
      (#"xalert zenity --forms --add-combo C --combo-values "$e|$(printf '\350')""#, "é\n"),
      ("xalert kdialog --combobox T $e b --default $e", "é\n"),
    ]
    for (script, expected) in cases {
      let program = try start(script, in: locale)
      try desktop.waitForAlert()
      try desktop.key("Return")
      #expect(try printed(by: program) == expected, "\(script)")
    }
  }

  @Test(arguments: locales)
  func pathsAndAChildsWordsAreKept(locale: String) throws {
    try scratch.write("a.json", #"{"title": "T", "details": "ü.txt"}"#)
    try scratch.write("ü.txt", "log")
    let script = """
      set -e; mkdir $e; echo text > $e/t; echo '{"title": "T", "text-file": "t"}' > $e/a.json
      xalert show $e/a.json --render $e/a.png
      xalert show a.json --icon $e/a.png --render $e/b.png
      xalert message T --icon "file://$PWD/%E9/a.png" --details $e/t --render $e/c.png
      xalert link $e/bin > /dev/null; LC_ALL=C ls -d $e/*.png $e/bin/zenity
      printf '#!/bin/sh\\nprintf %%s "$1$V" > got' > $e/run; chmod +x $e/run
      V=$e xalert progress T -- $e/run a$e; cat got
      """
    #expect(
      try printed(by: start(script, in: locale))
        == "é/a.png\né/b.png\né/bin/zenity\né/c.png\naéé")
  }

  @Test(arguments: locales)
  func settingsAreFoundInAFolderOfAnyName(locale: String) throws {
    let script = """
      set -e; mkdir -p $e/xalert; echo '{"theme": "t.json"}' > $e/xalert/config.json
      echo '{"base": "dark"}' > $e/xalert/t.json
      xalert message T --theme dark --render $e/dark.png
      xalert message T --theme $e/xalert/t.json --render flag.png
      XDG_CONFIG_HOME=$PWD/$e xalert message T --render config.png
      cmp $e/dark.png flag.png; cmp $e/dark.png config.png; echo same
      """
    #expect(try printed(by: start(script, in: locale)) == "same\n")
  }

  @Test(arguments: locales)
  func aListsPictureIsFoundByItsBytes(locale: String) throws {
    let script = """
      xalert message T --render $e
      printf "$e\\nb\\n" | xalert zenity --list --imagelist --column I --column F --print-column ALL
      """
    let program = try start(script, in: locale)
    try desktop.waitForAlert()
    try desktop.key("Down", "Return")
    #expect(try printed(by: program) == "é|b\n")
  }

  @Test(arguments: locales)
  func editedTextKeepsItsMarkAndLineEnds(locale: String) throws {
    let script =
      #"printf '\357\273\277a\351\r\nb' > $e; xalert zenity --text-info --editable --filename $e"#
    let program = try start(script, in: locale)
    try desktop.waitForAlert()
    try desktop.type("x\n")
    try waitUntil("the keys arrived") {
      try desktop.waitForAlert().control("text").value?.hasPrefix("x\n") == true
    }
    try desktop.click("OK")
    #expect(try printed(by: program) == "ï»¿x\r\naé\r\nb")
  }

  @Test(
    .tags(.onlyX11),
    arguments: [
      ("de_DE.ISO-8859-1", "é", "fr", "eacute"), ("ru_RU.KOI8-R", "И", "ru", "shift+Cyrillic_i"),
    ])
  func theLocaleSaysHowBytesAreShownAndTyped(
    locale: String, letter: String, layout: String, key: String
  ) throws {
    try desktop.run(["setxkbmap", layout])
    for command in ["input", "password"] {
      let program = try start("xalert \(command) T --ok $e", in: locale)
      #expect(try desktop.waitForAlert().control(letter).label == letter)
      try desktop.key(key, "Return")
      #expect(try printed(by: program) == "é\n")
    }
  }
}
