import Testing
import XAlertTestSupport

/// What is only passed on comes out as it went in. In the scripts, `$e` and `$g` are `é` and `è`
/// in Latin-1.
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
      [
        "sh", "-c", #"cd "$0"; e=$(printf '\351'); g=$(printf '\350'); { "# + script + "; } > out",
        scratch.path,
      ],
      variables: ["LC_ALL": locale, "LANGUAGE": "en"])
  }

  /// What the script printed, with each byte as the character of that number.
  private func printed(by program: RunningProgram) throws -> String {
    #expect(try program.wait().errors == "")
    return String(decoding: try scratch.read("out").map(UInt16.init), as: UTF16.self)
  }

  @Test(arguments: locales)
  func argumentsAndLinesArePrintedUnchanged(locale: String) throws {
    let both = "xalert zenity --list --checklist --column '' --column F TRUE a TRUE b"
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
      ("xalert kdialog --combobox T $e $g --default $g", "è\n"),
      ("xalert kdialog --menu T 1 $g 2 $e --default $g", "1\n"),
      ("xalert xmessage -print -buttons $e:3,$g:0 -default $g T", "è\n"),
      ("xalert ask T --button $e --button $g --default $g", "è\n"),
      ("xalert date --value 2020-02-01 --format %d$e%m", "01é02\n"),
      ("xalert zenity --calendar --year 2020 --date-format $e%Y", "é2020\n"),
      ("xalert kdialog --calendar T --dateformat yyyy$e --default 2020-02-01", "2020é\n"),
      ("xalert kdialog --getcolor --default red --format %d$e%d$g%d", "255é0è0\n"),
      (#"\#(both) --separator '\0'"#, "a\0b\n"),
      (#"\#(both) --separator "$e\\|\\t\\""#, "aé|\tb\n"),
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
  func namesThatLookAlikeStayApart(locale: String) throws {
    let script = #"""
      xalert ask T --button $e --button $g --timeout 0.1 --on-timeout $g
      xalert notify T --button A$e --button B & xalert press A$e; wait
      xalert ask T --id $e --button first & xalert wait --id $e
      xalert dismiss --id $g --timeout 0 2> /dev/null; xalert press --id $e first; wait
      touch a$e.x a$g.x
      xalert file --filter "$e | *$g.x" & xalert pick a$g.x; xalert press Open; wait
      xalert zenity --file-selection --file-filter "*$e.x" & xalert pick a$e.x; xalert press Open; wait
      xalert kdialog --getopenfilename . "*$g.x|$e" & xalert pick a$g.x; xalert press Open; wait
      env A$e=1 A$g=2 xalert progress T -- cp /proc/self/environ seen
      tr '\0' '\n' < seen | LC_ALL=C grep -a '^A.=' | LC_ALL=C sort
      """#
    let paths = ["è", "é", "è"].map { "\(scratch.path)/a\($0).x\n" }.joined()
    #expect(try printed(by: start(script, in: locale)) == "è\nAé\nfirst\n\(paths)Aè=2\nAé=1\n")
  }

  @Test(arguments: [
    ("ask T --button $e --button $g", "press $g", "è"),
    ("xmessage T -print -buttons $e,$g", "press $g", "è"),
    ("zenity --info --extra-button _a$e --extra-button _a$g", "press a$g", "_aè"),
    ("choose T $e $g", "pick $g; xalert press OK", "è"),
    ("zenity --list --radiolist --column R --column F x $e x $g", "pick $g; xalert press OK", "è"),
    ("zenity --forms --add-list L --list-values \"$e|$g\"", "pick $g; xalert press OK", "è"),
    ("kdialog --menu T 1 $e 2 $g", "pick $g; xalert press OK", "2"),
    ("kdialog --combobox T $e $g", "pick $g; xalert press OK", "è"),
    ("kdialog --combobox T $e $g", "fill $g; xalert press OK", "è"),
    ("input T", "fill a$g$e; xalert press OK", "aèé"),
    ("input T --value $e", "fill $g; xalert press OK", "è"),
    ("zenity --forms --add-entry E", "fill $g; xalert press OK", "è"),
    ("kdialog --imginputbox /dev/null T 2> /dev/null", "fill $g; xalert press OK", "è"),
    ("kdialog --textinputbox T $e", "fill $g; xalert press OK", "è"),
    ("file --save --start /", "fill /a$g; xalert press Save", "/aè"),
  ])
  func aScriptsBytesAreMatchedAndPassedOn(alert: String, action: String, output: String) throws {
    #expect(
      try printed(by: start("xalert \(alert) & xalert \(action); wait", in: "C")) == output + "\n")
  }

  @Test(arguments: [
    ("ask T --button $e --button B", "press"), ("notify T --button $e", "press"),
    ("choose T $e b", "pick"), ("choose T $e b --allow-new", "pick"),
    ("kdialog --combobox T $e b", "pick"), ("kdialog --menu T 1 $e", "pick"), ("file", "pick"),
  ])
  func whatOnlyLooksLikeAScriptsBytesIsRefused(alert: String, action: String) throws {
    // The mark itself is a fine new item.
    let names = alert.hasSuffix("--allow-new") ? "$g" : "$g \u{FFFD}"
    let script = """
      touch $e; xalert \(alert) > /dev/null &
      for name in \(names); do xalert \(action) $name 2> /dev/null; echo $?; done | uniq
      xalert dismiss; wait
      """
    #expect(try printed(by: start(script, in: "C")) == "64\n")
  }

  @Test func aPathInAFileMayHaveTheLocalesSpelling() throws {
    let script = """
      set -e; mkdir xalert; echo '{"theme": "é.json"}' > xalert/config.json
      echo '{"base": "dark"}' > xalert/$e.json
      xalert message T --theme dark --render $e.png
      XDG_CONFIG_HOME=$PWD xalert message T --render config.png; cmp $e.png config.png
      echo '{"title": "T", "icon": "é.png"}' | xalert show - --render a.png; echo found
      """
    #expect(try printed(by: start(script, in: "de_DE.ISO-8859-1")) == "found\n")
  }

  @Test(arguments: locales)
  func aKeptAnswerIsFoundByItsBytes(locale: String) throws {
    let script = #"""
      printf "[Notification Messages]\nk$e=true\nk$g=false\n" > rc
      for key in $e $g; do xalert kdialog --yesno T --dontagain $PWD/rc:k$key; echo $?; done
      """#
    #expect(try printed(by: start(script, in: locale)) == "0\n1\n")
  }

  @Test func anUpdatesIconMayHaveAnyName() throws {
    let script = """
      xalert message T --render $e.png; xalert message T & xalert wait
      xalert update --icon $e.png; echo $?; xalert dismiss; wait
      """
    #expect(try printed(by: start(script, in: "C")) == "0\n")
  }

  @Test func aPathFieldNeverAnswersWithAnotherPath() throws {
    try scratch.write(
      "a.json", #"{"title": "T", "fields": [{"type": "file", "id": "f", "value": "日本"}]}"#)
    let kept = "xalert show a.json & xalert press OK; wait"
    _ = try printed(by: start(kept, in: "de_DE.ISO-8859-1"))
    #expect(String(decoding: try scratch.read("out"), as: UTF8.self).contains("/日本\""))
    let refused = """
      mkdir $e; cd $e; xalert show ../a.json & xalert press OK
      xalert list --json | grep -c 'not valid text'; xalert dismiss; wait
      """
    #expect(try printed(by: start(refused, in: "C")).hasPrefix("1\n"))
  }

  @Test(arguments: [#"\351"#, "e"])
  func whatIsTypedIntoAFileIsPrintedInItsEncoding(start text: String) throws {
    let script = """
      printf '\(text)' > f; xalert zenity --text-info --editable --filename f &
      xalert fill "$(cat f)$g"; xalert press OK; wait
      """
    #expect(try printed(by: start(script, in: "de_DE.ISO-8859-1")) == (text == "e" ? "eè" : "éè"))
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

  @Test(arguments: [
    "input T --value $e$g", "kdialog --inputbox T $e$g", "kdialog --textinputbox T $e$g",
    "zenity --entry --entry-text=$e$g",
  ])
  func aDeletionAmongInvalidBytesTakesOnlyItsOwn(call: String) throws {
    let program = try start("xalert " + call, in: "C.UTF-8")
    try desktop.waitForAlert()
    try desktop.key("Home", "Delete")
    try waitUntil("the keys arrived") {
      try desktop.waitForAlert().control("text").value?.count == 1
    }
    try desktop.click("OK")
    #expect(try printed(by: program) == "è\n")
  }

  @Test(arguments: [
    ("printf $e$g | xalert zenity --text-info --editable", "text", "è"),
    (
      "xalert zenity --list --editable --radiolist --column R --column F TRUE $e$g", "items-1",
      "è\n"
    ),
  ])
  func aDeletionInZenitysTextOrCellTakesOnlyItsOwn(call: String, id: String, output: String) throws
  {
    let program = try start(call, in: "C.UTF-8")
    try desktop.waitForAlert()
    if id != "text" { try desktop.key("Tab") }
    try desktop.key("Home", "Delete")
    try waitUntil("the keys arrived") { try desktop.waitForAlert().control(id).value?.count == 1 }
    try desktop.click("OK")
    #expect(try printed(by: program) == output)
  }

  @Test(arguments: [
    ("input T", false), ("choose T a --allow-new", false), ("zenity --entry", false),
    ("kdialog --inputbox T", false), ("zenity --text-info --editable < /dev/null", false),
    ("input T --json", true), ("zenity --text-info --editable --filename utf8", true),
  ])
  func aCharacterThatTheOutputLacksIsRefused(call: String, isTaken: Bool) throws {
    try scratch.write("utf8", "ü")
    // The C locale counts as UTF-8.
    let script = """
      xalert \(call) & LC_ALL=C xalert fill Д; xalert press OK 2> /dev/null
      \(isTaken ? "" : "xalert list --json | grep -c 'ISO-8859-1 has no'; xalert dismiss;") wait
      """
    let output = try printed(by: start(script, in: "de_DE.ISO-8859-1"))
    #expect(output.mentions("Ð\u{94}") == isTaken && output.hasPrefix("1\n") != isTaken)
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
