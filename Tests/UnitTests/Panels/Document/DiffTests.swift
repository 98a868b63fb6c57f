import Testing
import XAlertSupport
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct DiffTests {
  /// As `git diff --color` printed it, with `^` for the escape character.
  nonisolated static let coloured = """
    ^[1mdiff --git a/old name.txt "b/caf\\303\\251.txt"^[m
    ^[1msimilarity index 100%^[m
    ^[1mrename from old name.txt^[m
    ^[1mrename to "caf\\303\\251.txt"^[m
    ^[1mdiff --git a/logo.png b/logo.png^[m
    ^[1mindex bdc955b..8835708 100644^[m
    Binary files a/logo.png and b/logo.png differ
    ^[1mdiff --git a/main.go b/main.go^[m
    ^[1mindex 836bc4a..c2ccfaf 100644^[m
    ^[1m--- a/main.go^[m
    ^[1m+++ b/main.go^[m
    ^[36m@@ -7,5 +7,7 @@^[m ^[mfunc main() {^[m
     \tserve(host, port)^[m\r
    ^[31m-\tport := 8080^[m
    ^[31m--- a/fake^[m
    ^[32m+^[m\t^[32mport := 9090^[m
    ^[32m+^[m^[32m++ b/fake^[m^[41m  ^[m
    ^[32m+^[m^[41m ^[m\t^[32mlog("~[31mred~[m")~[m^[m
    ^[32m+^[m
     ^[m
    ^[31m-}^[m
    \\ No newline at end of file^[m
    ^[32m+^[m^[32m}^[m^[41m\r^[m

    """
  /// The same without `--color`. The file's own escapes are written `~`.
  nonisolated static let plain = withEscapes(coloured.replacing(/\^\[[0-9]*m/, with: ""))

  nonisolated static func withEscapes(_ text: String) -> String {
    String(text.map { $0 == "^" || $0 == "~" ? "\u{1B}" : $0 })
  }

  static func read(_ text: String) -> ExactRows { DiffReader.read(Array(withEscapes(text).utf8)) }

  static func asking(_ diff: String) -> Alert {
    var alert = Alert("Push?", buttons: [.cancel(), .ok()])
    alert.diff = ExactText(diff)
    return alert
  }

  let desktop = FakeDesktop.make()

  @Test func hunksAreReadByTheirCounts() {
    let diff = Self.read(Self.plain)
    #expect(
      diff.shown == """
        old name.txt → café.txt
        similarity index 100%
        rename from old name.txt
        rename to "caf\\303\\251.txt"
        logo.png
        Binary files a/logo.png and b/logo.png differ
        main.go
        @@ -7,5 +7,7 @@ func main() {
         ⇥   serve(host, port)‹CR›
        -⇥   port := 8080
        --- a/fake
        +⇥   port := 9090
        +++ b/fake‹2×SP›
        + ⇥  log("‹ESC›[31mred‹ESC›[m")‹ESC›[m
        +
        \u{20}
        -}
        \\ No newline at end of file
        +}‹CR›
        """)
    #expect(diff.files.map(\.added) == [0, 0, 5] && diff.removed == 3 && !diff.isDoubtful)
    #expect(
      diff.rows.suffix(4).map { [$0.old, $0.new] } == [[10, 12], [11, 0], [0, 0], [0, 13]])
  }

  @Test func onlyTheToolsOwnColoursGo() {
    #expect(Self.read(Self.coloured).bytes == Array(Self.plain.utf8))
    let plain = "--- a\t2027-01-02 15:18:29 +0000\n+++ b\n@@ -1,2 +1,2 @@\n x~[0m\n-~[1ma\n+b~[0m\n"
    let gnu = [
      "^[1m--- a\t2027-01-02 15:18:29 +0000^[0m\n^[1m+++ b^[0m\n^[36m@@ -1,2 +1,2 @@^[0m\n x~[0m\n"
        + "^[31m-~[1ma^[0m\n^[32m+b~[0m^[0m\n",
      "^[1m--- a\t2027-01-02 15:18:29 +0000\n+++ b\n^[0m^[36m@@ -1,2 +1,2 @@\n^[0m x~[0m\n"
        + "^[31m-~[1ma\n^[0m^[32m+b~[0m\n^[0m",
    ]
    for text in gnu + [plain] {
      #expect(Self.read(text).bytes == Array(Self.withEscapes(plain).utf8))
    }
  }

  @Test(arguments: [
    "rm -rf /\n", "@@ -1,3 +1,3 @@\n-a\n+b", "@@ -1 +1 @@\n-a\n+b\n+smuggled", "@@ -x +1 @@\n+a",
    "diff --git a/a b/a", "diff --cc a\n@@@ -1,1 -1,1 +1,1 @@@\n++a",
  ])
  func whatIsNoDiffShowsAsItIs(text: String) {
    let diff = Self.read(text)
    #expect(diff.isDoubtful && diff.shown == text.trimmed && diff.rows.last?.kind == .text)
  }

  /// As `git show --color` printed a merge.
  nonisolated static let merge = """
    ^[1mdiff --cc list^[m
    ^[1mindex 76e0bab,6e94b48..b35fb43^[m
    ^[1m--- a/list^[m
    ^[1m+++ b/list^[m
    ^[36m@@@ -1,2 -1,3 +1,3 @@@^[m
      x^[m
    ^[31m- ours^[m
    ^[31m -theirs^[m
    ^[32m+ kept^[m
    ^[32m++new~[8m^[m

    """

  @Test func aMergeIsReadByItsCounts() {
    let diff = Self.read(Self.merge)
    #expect(
      diff.shown == """
        list
        diff --cc list
        @@@ -1,2 -1,3 +1,3 @@@
          x
        - ours
         -theirs
        + kept
        ++new‹ESC›[8m
        """)
    #expect((diff.files.count, diff.added, diff.removed, diff.isDoubtful) == (1, 2, 2, false))
    #expect(diff.rows.suffix(5).map(\.kind) == [.context, .removed, .removed, .added, .added])
    #expect(diff.rows.suffix(5).map(\.old) == [1, 2, 0, 0, 0])
    #expect(diff.rows.suffix(5).map(\.new) == [1, 0, 0, 2, 3])
    for wrong in [Self.merge + "++more\n", Self.merge.replacing("-1,3", with: "-1,4")] {
      #expect(Self.read(wrong).isDoubtful)
    }
  }

  @Test func gitsOwnBlanksAndColoursRaiseNoAlarm() {
    let gap = String(repeating: " ", count: 30)
    func patch(message: String) -> String {
      "^[33mcommit 650acb3^[m\n\n    Subject\n\(message)\n    Body\n---\n"
        + " a\(gap)|  2 ^[32m+^[m^[31m-^[m\n b\(gap)| Bin ^[31m3^[m -> ^[32m4^[m bytes\n\n"
        + "^[1m--- a/a^[m\n^[1m+++ b/a^[m\n^[36m@@ -9 +9 @@^[m ^[m^[35mmain()^[m\n"
        + "^[31m-a^[m\n^[32m+^[m^[32mb^[m\n-- \n2.39.5\n"
    }
    let diff = Self.read(patch(message: "    "))
    #expect(!diff.hasMarks && !diff.isDoubtful && diff.shown.mentions(" a\(gap)|  2 +-\n"))
    for message in ["     ", " a\(gap)| sh", " a~[8m\(gap)| 1 +", "-- "] {
      #expect(Self.read(patch(message: message)).hasMarks, "\(message)")
    }
    #expect(Self.read("^[36m@@ -1 +1 @@^[m\n a | 1 ~[8m+^[m\n").shown.mentions("‹ESC›[8m+"))
  }

  @Test(arguments: ["100644", "100755", "120000", "160000"])
  func onlyAnOrdinaryFilesModeGoesUnsaid(mode: String) {
    let diff = Self.read(
      "diff --git a/a b/a\nindex 12..34 \(mode)\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n-a\n+/etc/shadow\n")
    #expect(diff.shown.mentions(mode) != mode.hasPrefix("100"))
  }

  @Test func headingsThatDisagreeAllShow() {
    let diff = Self.read("diff --git a/a b/a\n--- a/b\n+++ b/b\t~[8m\n@@ -1 +1 @@\n-a\n+b\n")
    #expect(diff.shown.hasPrefix("b\ndiff --git a/a b/a\n+++ b/b⇥‹ESC›[8m\n@@") && diff.hasMarks)
  }

  @Test func changedWordsAreMarked() {
    func changes(_ old: String, _ new: String) -> [String] {
      let lines = [old, new].map { Array($0.utf8).withUnsafeBytes { ExactLine($0) } }
      return ChangedWords.ranges(in: lines[1], against: lines[0], isNew: true).map(
        lines[1].string.slice)
    }
    #expect(
      changes("serve(host, 80, fast)", "serve(name, 80, very slow)") == ["name", "very slow"])
    #expect(changes("sudo ls", "sudo\u{200B} ls") == ["‹U+200B›"])
    #expect(changes("return nothing", "while(true){}").isEmpty)
  }

  @Test func aFileFoldsAndASearchOpensIt() throws {
    let lines = (1...200).map { "+line \($0)\n" }.joined()
    desktop.show(
      Self.asking(
        ["a", "b"].map { "--- /dev/null\n+++ b/\($0)\n@@ -0,0 +1,200 @@\n" + lines }.joined()))
    let button = try desktop.panelControl("OK").frame
    try desktop.click(at: desktop.panelControl("a").frame.center)
    #expect(try desktop.panelControl("a").value == "false")
    try desktop.press("b")
    #expect(try desktop.panelControl("b").value == "false")
    #expect(try desktop.panelControl("OK").frame == button)
    try desktop.shortcut("f")
    try desktop.type("line 2")
    #expect(try desktop.panelControl("a").value == "true")
  }

  @Test(arguments: [
    "--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n \n-\ta\u{200B}\n+\tb", DiffTests.plain,
    DiffTests.withEscapes(DiffTests.merge.replacing(/\^\[[0-9]*m/, with: "")),
    "Only in a: y\ndiff -ru a/x b/x\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n",
    "diff --git a/x b/x\nold mode 100644\nnew mode 100755\nindex 12..34\n",
  ])
  func whatIsCopiedIsTheDiff(text: String) throws {
    desktop.show(Self.asking(text))
    try desktop.shortcut("a")
    try desktop.shortcut("c")
    #expect(try desktop.readyWindow().clipboards[.standard] == text)
  }

  @Test(arguments: ["light", "dark", "contrast"]) func picture(theme: String) throws {
    let themes: [String: Theme] = ["light": .light, "dark": .dark, "contrast": .contrast]
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: .fixed(themes[theme] ?? .light)))
    var alert = Self.asking(Self.plain)
    alert.code = "git push origin mаin "
    desktop.show(alert)
    try desktop.picture().assertMatches("diff-\(theme)", tolerance: 8)
  }
}
