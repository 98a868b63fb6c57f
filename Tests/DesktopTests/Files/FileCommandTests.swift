import Glibc
import Testing
import XAlertFiles
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct FileCommandTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try scratch.write("docs/notes.txt", "kept")
    desktop.environment["HOME"] = scratch.path
    desktop.environment["XDG_CONFIG_HOME"] = scratch["config"]
  }

  func shell(_ script: String) throws -> RunningProgram {
    try desktop.start(["sh", "-c", "cd \"$HOME\"; " + script])
  }

  func drive(_ arguments: String...) throws {
    let result = try desktop.run([Project.program()] + arguments)
    try #require(result.status == 0, "\(result.errors)")
  }

  func waitFor(_ id: String, _ what: String, where test: (Control) -> Bool) throws {
    try waitUntil(what) { try desktop.waitForAlert().controls.contains { $0.id == id && test($0) } }
  }

  @Test(arguments: ["/usr/share", "/nonexistent"])
  func realKeysCompleteAndAcceptWithOrWithoutAnIconTheme(data: String) throws {
    let program = try desktop.start(
      [Project.program(), "file", "--json"], variables: ["XDG_DATA_DIRS": data])
    try desktop.waitForAlert()
    try desktop.type("~/do")
    try desktop.key("Tab")
    try waitFor("path", "Tab completed") { $0.value == scratch["docs/"] }
    try desktop.type("notes.txt\n")
    let result = try program.wait()
    #expect(
      result.output
        == #"{"outcome":"accepted","button":"Open","button-id":"ok","shown":true,"paths":["\#(scratch["docs/notes.txt"])"]}"#
        + "\n")
    #expect(result.status == 0 && result.errors == "")
  }

  @Test func namesComeOutAsTheirBytes() throws {
    let program = try shell(
      #"mkdir o; cd o; touch -- -a "$(printf 'b\nc')" "$(printf 'd\351')"; xalert file --multiple --null >../out; printf "$PWD/%s\\0" -a "$(printf 'b\nc')" "$(printf 'd\351')" | cmp - ../out"#
    )
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try desktop.key("ctrl+a", "Return")
    #expect(try program.wait().status == 0)
  }

  @Test(arguments: [
    ("file --multiple", "a\\nb"), ("file", "a\\n"), ("zenity --file-selection --multiple", "a|b"),
    ("kdialog --getopenfilename 'x ' --multiple", "x /b"),
    ("kdialog --getopenfilename . --multiple --separate-output", "a\\nb"),
  ])
  func aNameThatWouldBeReadAsAnotherIsRefused(call: String, name: String) throws {
    let program = try shell(
      #"mkdir o; cd o; n=$(printf '\#(name)/'); install -D /dev/null "${n%/}"; xalert \#(call)"#)
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try desktop.key("Down", "Return")
    try waitFor("message", "it said why") { $0.label.hasPrefix("Cannot use") }
    try drive("press", "Cancel")
    #expect(try program.wait().status == 1)
  }

  @Test(arguments: [("--getopenfilename", ""), ("--getopenurl", "file://")])
  func kdialogPrintsSpacesOnOneLine(flag: String, scheme: String) throws {
    let program = try shell(
      #"mkdir o; cd o; touch 'a b' c; test "$(xalert kdialog \#(flag) . --multiple)" = "\#(scheme)$PWD/a b \#(scheme)$PWD/c ""#
    )
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try desktop.key("ctrl+a", "Return")
    #expect(try program.wait().status == 0)
  }

  @Test func completionAndEditsKeepANamesBytes() throws {
    let program = try shell(
      #"d=$(printf 'caf\351'); mkdir $d; test "$(xalert file --save)" = "$PWD/$d/new""#)
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try desktop.type("ca")
    try desktop.key("Tab")
    try waitFor("path", "Tab completed") { $0.value == "caf\u{FFFD}/" }
    try desktop.type("new\n")
    #expect(try program.wait().status == 0)
  }

  @Test func jsonRefusesAPathThatItCannotSpell() throws {
    _ = try shell(#"d=$(printf 'caf\351'); touch $d; xalert file --json --start $d"#)
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try drive("press", "Open")
    try waitFor("message", "it was refused") { $0.label.hasSuffix("is not valid text") }
  }

  @Test(arguments: [
    ("application/x-compressed-tar", ["c.tar.gz"]), ("text/plain", ["a.md", "b.txt", "README"]),
  ])
  func aMediaTypeAdmitsItsKinds(type: String, names: [String]) throws {
    for name in ["a.md", "b.txt", "c.tar.gz", "d.gz", "e.png", "README"] {
      try scratch.write("mixed/" + name, "")
    }
    let program = try shell(
      "xalert kdialog --getopenfilename mixed \(type) --multiple --separate-output")
    try waitFor("files", "the folder was read") { $0.isEnabled }
    try desktop.key("ctrl+a", "Return")
    #expect(try program.wait().output == names.map { scratch["mixed/\($0)\n"] }.joined())
  }

  @Test func anAddressIsDecodedToTheByte() throws {
    let program = try shell(
      #"touch "$(printf 'a \351')"; test "$(xalert file)" = "$PWD/$(printf 'a \351')""#)
    try drive("fill", "file://\(scratch.path)/a%20%E9")
    try drive("press", "Open")
    #expect(try program.wait().status == 0)
  }

  @Test func savingAsksInAnyLanguageAndLeavesTheFileAlone() throws {
    let program = try shell("LC_ALL= LANGUAGE=de LANG=de_DE.UTF-8 xalert file --save --start docs")
    try drive("pick", "notes.txt")
    try drive("press", "Save")
    try drive("press", "Replace")
    #expect(try program.wait().output == scratch["docs/notes.txt"] + "\n")
    #expect(try scratch.read("docs/notes.txt") == Array("kept".utf8))
  }

  @Test func placesAreTheUsersAndANewFolderIsMade() throws {
    try scratch.write("Musik/a", "")
    try scratch.write(
      "config/user-dirs.dirs", "\u{FEFF}# A comment\r\nXDG_MUSIC_DIR=\"$HOME/Musik\"\r\n")
    try scratch.write(
      "config/gtk-3.0/bookmarks", "sftp://host/x Far\nfile://\(scratch["docs"]) My papers\n")
    let program = try shell("xalert file --folder")
    for place in ["Musik", "My papers"] {
      try waitUntil("\(place) was listed") {
        try desktop.run([Project.program(), "pick", place, "--field=places"]).status == 0
      }
    }
    try drive("press", "New folder")
    try drive("fill", "made")
    try drive("press", "Create")
    try drive("press", "Choose")
    #expect(
      try program.wait().output == scratch["docs/made"] + "\n"
        && Files.exists(scratch["docs/made/."]))
  }

  @Test func recentFilesAreThoseOfTheDesktopThatStillExist() throws {
    try scratch.write("other/notes.txt", "")
    try scratch.write("private.txt", "")
    let hidden = """
      <info><metadata owner="http://freedesktop.org"><b:private/></metadata></info>
      """
    let marks = ["docs/notes.txt", "other/notes.txt", "gone.txt", "private.txt"].enumerated().map {
      #"<bookmark href="file://\#(scratch[$1])" modified="2020-01-0\#($0 + 1)T10:00:00Z">"#
        + ($1 == "private.txt" ? hidden : "") + "</bookmark>"
    }
    try scratch.write(
      "data/recently-used.xbel",
      #"<xbel version="1.0" xmlns:b="http://www.freedesktop.org/standards/desktop-bookmarks">"#
        + marks.joined() + "</xbel>")
    let program = try shell("XDG_DATA_HOME=$PWD/data xalert file --multiple")
    try waitUntil("Recent was listed") {
      try desktop.run([Project.program(), "pick", "Recent", "--field=places"]).status == 0
    }
    try waitFor("files", "the list was read") { $0.label == "Recent" && $0.isEnabled }
    try desktop.key("ctrl+a", "Return")
    #expect(
      try program.wait().output == scratch["other/notes.txt\n"] + scratch["docs/notes.txt\n"])
  }

  @Test func aDanglingLinkAndAVanishedFileAreALine() throws {
    symlink("nowhere", scratch["docs/link"])
    let program = try shell("xalert file --start docs")
    try drive("pick", "link")
    try drive("press", "Open")
    try waitFor("message", "the link was refused") { $0.label.mentions("is a link") }
    try drive("pick", "notes.txt")
    unlink(scratch["docs/notes.txt"])
    try drive("press", "Open")
    try waitFor("message", "the file was missed") { $0.label == "“notes.txt” does not exist" }
    try desktop.key("Escape")
    #expect(try program.wait().status == 1)
  }

  @Test func aFolderThatCannotBeReadGivesTheSystemsCause() throws {
    var cause: String?
    LocalFiles().read(SystemText(scratch["docs/notes.txt"]), FileWork()) {
      if case .failed(let words) = $0 { cause = words }
    }
    try waitUntil("the read failed") { cause != nil }
    #expect(cause == "not a directory")
  }

  @Test(arguments: ["png", "jpg"]) func aPictureIsPreviewed(suffix: String) throws {
    let source =
      "\(Project.root)/Tests/UnitTests/References/"
      + (suffix == "png" ? "banner.png" : "red-and-blue.jpg")
    try scratch.write("p/a.\(suffix)", bytes: Files.read(source, limit: 1 << 20))
    _ = try shell("XDG_DATA_HOME=/nonexistent xalert file --theme light --start p/a.\(suffix)")
    try waitFor("files", "the picture was chosen") { $0.value == "a.\(suffix)" }
    let rows = try desktop.waitForAlert().control("files").frame
    try waitUntil("the pane had the picture's blue") {
      let screen = try desktop.screenshot()
      return stride(from: 20.0, to: 170, by: 3).contains { x in
        stride(from: rows.y, to: rows.maxY, by: 3).contains { y in
          let color = screen.color(at: Point(x: rows.maxX + x, y: y))
          return color.blue > 0.8 && color.red < 0.2
        }
      }
    }
  }

  @Test func aFolderThatNeverAnswersFreezesNeitherCancelNorTheExit() throws {
    try scratch.write(
      "stall.c",
      """
      #define _GNU_SOURCE
      #include <dlfcn.h>
      #include <string.h>
      #include <unistd.h>
      void *opendir(const char *path) {
        while (strstr(path, "/docs")) pause();
        return ((void *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))(path);
      }
      """)
    let program = try shell(
      "clang -shared -fPIC -o stall.so stall.c && LD_PRELOAD=$PWD/stall.so exec xalert file --start docs"
    )
    #expect(try !desktop.waitForAlert().control("files").isEnabled)
    try desktop.click("Cancel")
    #expect(try program.wait().status == 1)
  }

  @Test(.tags(.onlyX11)) func aSwiftPromptWorksWithNoRunLoop() throws {
    for number in 1...3000 { try scratch.write("many/\(number)", "") }
    let script = try shell("xalert pick 7 2999 && xalert press Open")
    let outcome = desktop.presenter.runModal(
      Prompt.files(start: scratch["many"]), options: AlertOptions(timeout: .seconds(30)))
    #expect(
      outcome == .answered([scratch["many/7"], scratch["many/2999"]].map(AlertPath.init(string:))))
    #expect(try script.wait().status == 0)
  }
}
