import AlertSupport
import TestSupport
import Testing

@MainActor @Suite(.reportsPrograms)
struct FontCacheTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    scratch = try Scratch()
    desktop.environment["XDG_CACHE_HOME"] = scratch.path
  }

  /// The panel, and whether its process loaded fontconfig's index of all fonts.
  func show(_ text: String) throws -> (picture: Picture, loadedAll: Bool) {
    let program = try desktop.xalert("confirm", "Café “Öl” 42?", text)
    let picture = try desktop.panelPicture()
    let maps = try Files.readText("/proc/\(program.id)/maps", limit: 1 << 20)
    try desktop.key("Escape")
    #expect(try program.wait().errors == "")
    return (picture, maps.contains(".cache-"))
  }

  @Test(arguments: [false, true]) func aRememberedFontGivesTheSamePixels(usesSystemRules: Bool)
    throws
  {
    if usesSystemRules { desktop.environment["FONTCONFIG_FILE"] = nil }
    let mixed = try show("日本語 🎉")
    try scratch.write("xalert/fonts", "")
    let cold = try show("Plain — text…\nin two lines")
    let (warm, warmMixed) = (try show("Plain — text…\nin two lines"), try show("日本語 🎉"))
    #expect([cold.loadedAll, warm.loadedAll, warmMixed.loadedAll] == [true, false, true])
    #expect(warm.picture == cold.picture && warmMixed.picture == mixed.picture)
  }

  @Test func aChangedRuleOrADamagedCacheIsNoticed() throws {
    func use(_ family: String) throws {
      let rule =
        "<alias binding='same'><family>sans-serif</family><prefer><family>\(family)</family></prefer></alias>"
      desktop.environment["FONTCONFIG_FILE"] = try scratch.write(
        "fonts.conf",
        "<fontconfig>\(rule)<include>\(Project.root)/assets/fonts.conf</include></fontconfig>")
    }
    try use("DejaVu Serif")
    let serif = try show("Text")
    try use("DejaVu Sans")
    let sans = try show("Text")
    #expect(sans.picture != serif.picture)
    let cache = try scratch.read("xalert/fonts")
    try scratch.write("xalert/fonts", bytes: Array(cache.dropLast(200)))
    #expect(try show("Text").picture == sans.picture)
  }
}
