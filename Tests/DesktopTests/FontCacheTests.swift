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
  func show(_ text: String, _ flags: String...) throws -> (picture: Picture, loadedAll: Bool) {
    let program = try desktop.start(
      [Project.program(), "confirm", "Café “Öl” 42?", text, "--markup"] + flags)
    let picture = try desktop.panelPicture()
    let maps = try Files.readText("/proc/\(program.id)/maps", limit: 1 << 20)
    try desktop.key("Escape")
    #expect(try program.wait().errors == "")
    return (picture, maps.contains(".cache-"))
  }

  /// Each text follows the ones before it into one cache, and so may find some of its fonts there.
  @Test(arguments: [false, true]) func rememberedFontsGiveTheSamePixels(usesSystemRules: Bool)
    throws
  {
    if usesSystemRules { desktop.environment["FONTCONFIG_FILE"] = nil }
    let texts = [
      "Plain — text…\n\nin\ttwo lines", "Копия готова", "اكتمل 12 (ok)", "日本語、한글", "a 、 b",
      "<b>bold</b> <i>slanted</i> <tt>code</tt> 🎉 ❤️", "→ ✓ ☃ ∰",
    ]
    for (index, text) in texts.enumerated() {
      desktop.environment["XDG_CACHE_HOME"] = scratch["empty\(index)"]
      let cold = try show(text, "--scale=1.37")
      desktop.environment["XDG_CACHE_HOME"] = scratch.path
      let (mixed, warm) = (try show(text, "--scale=1.37"), try show(text, "--scale=1.37"))
      #expect(cold.loadedAll && !warm.loadedAll, "\(text)")
      #expect(mixed.picture == cold.picture && warm.picture == cold.picture, "\(text)")
    }
  }

  @Test func newWordsInAKnownScriptNeedNoSearch() throws {
    _ = try show("日本語 Да 🎉")
    #expect(try !show("漢字を読む Нет 😀").loadedAll)
  }

  @Test(arguments: [
    ("<include ignore_missing='yes'>local.conf</include>", "rules/local.conf"),
    ("<include ignore_missing='yes'>more.d</include>", "rules/more.d/10-serif.conf"),
    ("<include ignore_missing='yes' prefix='xdg'>own.conf</include>", "config/own.conf"),
    ("<include ignore_missing='yes'>~/.own.conf</include>", ".own.conf"),
  ])
  func aRuleFileThatWasMissingIsNoticed(include: String, path: String) throws {
    try scratch.write(
      "rules/fonts.conf",
      "<fontconfig>\(include)<include>\(Project.root)/assets/fonts.conf</include></fontconfig>")
    desktop.environment["FONTCONFIG_FILE"] = "fonts.conf"
    desktop.environment["FONTCONFIG_PATH"] = scratch["rules"]
    desktop.environment["XDG_CONFIG_HOME"] = scratch["config"]
    desktop.environment["HOME"] = scratch.path
    let before = try show("Text")
    #expect(try !show("Text").loadedAll)
    try scratch.write(
      path,
      "<fontconfig><alias binding='same'><family>sans-serif</family><prefer><family>DejaVu Serif</family></prefer></alias></fontconfig>"
    )
    #expect(try show("Text").picture != before.picture)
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
    try scratch.write(
      "xalert/fonts", bytes: cache.replacing("pixelsize=1".utf8, with: "pixelsize=3".utf8))
    #expect(try show("Text").picture == sans.picture)
  }

  @Test(arguments: ["missing", "malformed", "dangling"])
  func rulesThatDidNotLoadAreNoticedOnceTheyDo(fault: String) throws {
    let fonts = "<include>\(Project.root)/assets/fonts.conf</include>"
    desktop.environment["FONTCONFIG_FILE"] = scratch["later/own.conf"]
    try scratch.write(fault == "malformed" ? "later/own.conf" : "later/other", "<fontconfig><bad")
    if fault == "dangling" {
      desktop.environment["FONTCONFIG_FILE"] = try scratch.write(
        "main.conf", "<fontconfig><include>\(scratch["more.d"])</include>\(fonts)</fontconfig>")
      try scratch.write("more.d/README", "")
      try desktop.run(["ln", "-s", scratch["later/own.conf"], scratch["more.d/10-own.conf"]])
    }
    // Fontconfig complains of these rules, which `show` would not allow.
    func picture() throws -> Picture {
      let program = try desktop.xalert("confirm", "Text")
      let picture = try desktop.panelPicture()
      try desktop.key("Escape")
      try program.wait()
      return picture
    }
    let before = try picture()
    #expect(try picture() == before && Files.isRegularFile(scratch["xalert/fonts"]))
    try scratch.write(
      "later/own.conf",
      "<fontconfig><alias binding='same'><family>sans-serif</family><prefer><family>DejaVu Serif</family></prefer></alias>\(fonts)</fontconfig>"
    )
    #expect(try picture() != before)
  }
}
