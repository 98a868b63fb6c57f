import Glibc
import Testing
import XAlertCairo
import XAlertSupport
import XAlertTestSupport

struct IconLookupTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    let folders = """
      Directories=16,48,128,any
      [16]
      Size=16
      [48]
      Size = 48
      [128]
      Size=64
      Scale=2
      [any]
      Size=16
      Type=Scalable
      MinSize=8
      MaxSize=256
      """
    for (theme, parents) in ["child": "hicolor, gone, parent", "parent": "child", "hicolor": ""] {
      try scratch.write(
        "system/icons/\(theme)/index.theme", "[Icon Theme]\nInherits=\(parents)\n\(folders)")
    }
  }

  func add(_ files: String...) throws {
    for file in files { try scratch.write(file, "") }
  }

  func find(_ name: String, size: Int = 48, theme: String? = "child") -> String? {
    IconLookup(
      theme: theme, environment: ["HOME": scratch.path, "XDG_DATA_DIRS": scratch["system"]]
    )
    .path(of: name, size: size).map { String($0.dropFirst(scratch.path.count + 1)) }
  }

  @Test func theSizeThatStaysSharpestWins() throws {
    try add("system/icons/child/16/a.png", "system/icons/child/48/a.png")
    try add("system/icons/child/128/a.png")
    #expect(find("a") == "system/icons/child/48/a.png")
    #expect(find("a", size: 60) == "system/icons/child/128/a.png")
    #expect(find("a", size: 500) == "system/icons/child/128/a.png")
    try add("system/icons/child/any/a.svg")
    #expect(find("a") == "system/icons/child/48/a.png")
    #expect(find("a", size: 60) == "system/icons/child/any/a.svg")
  }

  @Test func aSymbolicNameIsTakenAtItsWordAndPNGComesFirst() throws {
    for file in ["a.png", "a-symbolic.svg", "a-symbolic.png"] {
      try add("system/icons/child/48/" + file)
      #expect(find("a-symbolic") == "system/icons/child/48/" + file)
    }
  }

  /// Makes the theme's index as its package would, and returns the path of that.
  func index(_ theme: String) throws -> String {
    let root = scratch["system/icons/" + theme]
    _ = try Subprocess(["gtk-update-icon-cache", "-qfi", SystemText(root)], descriptors: [:]).wait()
    return "system/icons/\(theme)/icon-theme.cache"
  }

  func date(_ path: String, seconds: Int) {
    let times = [timeval](repeating: timeval(tv_sec: seconds, tv_usec: 0), count: 2)
    utimes(scratch[path], times)
  }

  @Test func anIndexIsBelievedUntilItsThemeChanges() throws {
    let names = (0..<200).map { "icon\($0)" }
    for name in names { try add("system/icons/child/16/\(name).png") }
    try add("system/icons/child/48/icon7.png", "system/icons/child/48/b-symbolic.symbolic.png")
    date(try index("child"), seconds: 2000)
    try add("system/icons/child/48/late.png", ".icons/child/48/own.png")
    date("system/icons/child", seconds: 1000)
    #expect(names.allSatisfy { find($0, size: 16) == "system/icons/child/16/\($0).png" })
    #expect(find("icon7") == "system/icons/child/48/icon7.png")
    #expect(find("b") == "system/icons/child/48/b-symbolic.symbolic.png")
    #expect(find("own") == ".icons/child/48/own.png" && find("late") == nil)
    date("system/icons/child", seconds: 3000)
    #expect(find("late") == "system/icons/child/48/late.png")
  }

  @Test func aDamagedIndexLeadsToNoOtherFile() throws {
    try add("system/icons/child/48/a.png", "system/icons/child/48/b.png")
    let path = try index("child")
    let whole = try scratch.read(path)
    for place in whole.indices {
      for bytes in [Array(whole[..<place]), whole[..<place] + [0xFF] + whole[(place + 1)...]] {
        try scratch.write(path, bytes: Array(bytes))
        date("system/icons/child", seconds: 1000)
        #expect([nil, "system/icons/child/48/a.png"].contains(find("a")))
      }
    }
  }

  @Test func eachPlaceOutranksThoseBeforeIt() throws {
    for file in [
      "system/icons/child/48/a.png", "system/icons/child/any/a-b-symbolic.svg",
      "system/pixmaps/a-b.xpm", "system/icons/hicolor/48/a-b.png", "system/icons/parent/48/a-b.png",
      "system/icons/child/16/a-b.png", ".local/share/icons/child/16/a-b.png",
      ".icons/child/16/a-b.png",
    ] {
      try add(file)
      #expect(find("a-b") == file)
    }
  }

  @Test func withNoSettingsDaemonTheDesktopsFilesNameTheTheme() throws {
    try add("system/icons/child/48/a.png")
    #expect(find("a", theme: nil) == nil)
    try scratch.write(".config/gtk-3.0/settings.ini", "[Settings]\r\ngtk-icon-theme-name=child\r\n")
    #expect(find("a", theme: nil) == "system/icons/child/48/a.png")
  }

  @Test(arguments: [
    (
      "kdeglobals",
      "[Colors:Header][Inactive]\nA=1\n[Icons]\nB[$e]=2\nTheme=child\n[Icons][X]\nTheme=no"
    ),
    ("gtk-3.0/settings.ini", "a=1\n[Settings]\n; note\n gtk-icon-theme-name = \"child\" "),
    (
      "gtk-3.0/settings.ini", "\u{FEFF}[Settings]\nEncoding=Legacy-Mixed\ngtk-icon-theme-name=child"
    ),
  ])
  func aLineThatGLibRefusesCostsOnlyItself(file: String, text: String) throws {
    try add("system/icons/child/48/a.png")
    try scratch.write(".config/" + file, text)
    #expect(find("a", theme: nil) == "system/icons/child/48/a.png")
  }

  @Test(arguments: ["", "-", "-symbolic", "b", "../48/a"]) func missing(name: String) throws {
    try add("system/icons/child/48/a.png")
    #expect(find(name) == nil)
  }
}
