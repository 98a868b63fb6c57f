import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct FontCacheTests {
  private static let pinned = "<include>\(Project.root)/assets/fonts.conf</include>"
  private static let system = "<include>/etc/fonts/fonts.conf</include>"
  private static let serif =
    "<alias binding='same'><family>sans-serif</family><prefer><family>DejaVu Serif</family></prefer></alias>"
  /// A rule that changes nothing, and of which fontconfig warns whenever it reads the real rules.
  private static let telltale =
    "<match><test name='foundry'><string>a</string><string>b</string></test></match>"

  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    scratch = try Scratch()
    desktop.environment["XDG_CACHE_HOME"] = scratch["cache"]
    desktop.environment["FONTCONFIG_FILE"] = "fonts.conf"
    desktop.environment["FONTCONFIG_PATH"] = scratch["rules"]
    try use(FontCacheTests.pinned)
  }

  func use(_ rules: String) throws {
    try write("rules/fonts.conf", FontCacheTests.telltale + rules)
  }

  /// What changes in the tick in which a launch begins is not cached, so this waits for the next.
  func write(_ path: String, _ rules: String) throws {
    func tick() -> Int {
      var now = timespec()
      clock_gettime(CLOCK_REALTIME_COARSE, &now)
      return now.tv_sec * 1_000_000_000 + now.tv_nsec
    }
    try scratch.write(path, "<fontconfig>\(rules)</fontconfig>")
    let written = tick()
    try waitUntil("the clock moved on") { tick() > written + 10_000_000 }
  }

  /// The panel, and whether its process read the real rules.
  @discardableResult
  func show(_ text: String, isCached: Bool = true) throws -> (picture: Picture, loadedAll: Bool) {
    let before = try? scratch.read("cache/xalert/fonts")
    let program = try desktop.start(
      [Project.program(), "confirm", "Café “Öl” 42?", text, "--markup", "--scale=1.37"],
      variables: isCached ? [:] : ["XDG_CACHE_HOME": "/dev/null"])
    let picture = try desktop.panelPicture()
    let loadedAll = program.errors.contains("multiple values")
    if loadedAll, isCached {
      try waitUntil("it learned \(text)") { (try? scratch.read("cache/xalert/fonts")) != before }
    }
    #expect(program.errors.count(where: \.isNewline) == (loadedAll ? 1 : 0))
    try desktop.key("Escape")
    try program.wait()
    return (picture, loadedAll)
  }

  /// Each text follows the ones before it into one cache, and so may find some of its fonts there.
  @Test(arguments: [(false, "c"), (true, "c"), (true, "en-us:zh-tw:ar")])
  func theCacheGivesTheSamePixels(usesSystemRules: Bool, languages: String) throws {
    if usesSystemRules { try use(FontCacheTests.system) }
    desktop.environment["FC_LANG"] = languages
    let texts = [
      "Plain — text…\n\nin\ttwo lines", "Копия готова", "اكتمل 12 (ok)", "日本語、한글", "a 、 b",
      "<b>bold</b> <i>slanted 語</i> <tt>code</tt> 🎉 ❤️", "→ ✓ ☃ ∰ ก \u{10FFF0}",
    ]
    for text in texts {
      let (plain, mixed, warm) = (try show(text, isCached: false), try show(text), try show(text))
      #expect(plain.loadedAll && !warm.loadedAll, "\(text)")
      #expect(mixed.picture == plain.picture && warm.picture == plain.picture, "\(text)")
    }
  }

  /// Ranking costs time for each font, so the cache's own rules must keep the others out.
  @Test func theCacheNamesFewFonts() throws {
    try show("Text")
    let parts = try scratch.read("cache/xalert/fonts").split(separator: 0)
    try write("few.conf", String(decoding: parts[3], as: UTF8.self))
    func count(_ rules: String) throws -> Int {
      try desktop.run(["env", "FONTCONFIG_FILE=" + scratch[rules], "fc-list"]).output
        .count(where: \.isNewline)
    }
    #expect(try (1..<count("rules/fonts.conf") / 5).contains(count("few.conf")))
  }

  @Test func newWordsInAKnownScriptNeedNoSearch() throws {
    try show("日本語の本 Да 🎉")
    #expect(try !show("漢字を読む Нет 🎂").loadedAll)
  }

  @Test(arguments: [
    "<match target='font'><test name='family' target='pattern'><string>sans-serif</string></test><edit name='antialias'><bool>false</bool></edit></match>",
    "<match><edit name='embolden'><bool>true</bool></edit></match>",
    "<selectfont><rejectfont><pattern><patelt name='family'><string>Inter</string></patelt></pattern></rejectfont></selectfont>",
  ])
  func aUsersRuleHoldsInTheCacheToo(rule: String) throws {
    let usual = try show("Text")
    let unused = "<match target='font'><edit name='antialias'><bool>true</bool></edit></match>"
    try use(FontCacheTests.pinned + rule + "<!-- \(unused) -->")
    let (cold, warm) = (try show("Text"), try show("Text"))
    #expect(cold.picture != usual.picture && warm.picture == cold.picture && !warm.loadedAll)
  }

  @Test(arguments: [
    ("<include ignore_missing='yes'>local.conf</include>", "rules/local.conf"),
    ("<include ignore_missing='yes'>more.d</include>", "rules/more.d/10-serif.conf"),
    ("<include ignore_missing='yes' prefix='xdg'>own.conf</include>", "config/own.conf"),
    ("<include ignore_missing='yes'>~/.own.conf</include>", ".own.conf"),
    ("<include ignore_missing='yes'>linked.d</include>", "later/own.conf"),
  ])
  func aRuleFileThatWasMissingIsNoticed(include: String, path: String) throws {
    try scratch.write("rules/linked.d/README", "")
    if path.hasPrefix("later") { symlink(scratch[path], scratch["rules/linked.d/10-own.conf"]) }
    try use(include + FontCacheTests.pinned)
    desktop.environment["XDG_CONFIG_HOME"] = scratch["config"]
    desktop.environment["HOME"] = scratch.path
    let before = try show("Text")
    #expect(try !show("Text").loadedAll)
    try write(path, FontCacheTests.serif)
    #expect(try show("Text").picture != before.picture)
  }

  @Test func aNewFontIsNoticed() throws {
    try scratch.write("fonts/README", "")
    try use(
      "<dir>\(scratch["fonts"])</dir><dir>\(Project.root)/assets/fonts</dir>"
        + "<cachedir>\(scratch["index"])</cachedir>" + FontCacheTests.serif)
    let before = try show("Text")
    #expect(try !show("Text").loadedAll)
    symlink("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf", scratch["fonts/new.ttf"])
    try write("elsewhere.conf", "")
    #expect(try show("Text").picture != before.picture)
  }

  @Test func aDamagedCacheIsNoticed() throws {
    let right = try show("Text").picture
    let cache = try scratch.read("cache/xalert/fonts")
    let resized = cache.replacing("pixelsize\td1".utf8, with: "pixelsize\td3".utf8)
    #expect(resized != cache)
    for damaged in [Array(cache.dropLast(200)), resized, [0]] {
      try scratch.write("cache/xalert/fonts", bytes: damaged)
      #expect(try show("Text").picture == right)
    }
  }

  @Test(arguments: ["missing", "malformed"])
  func rulesThatDidNotLoadAreNoticedOnceTheyDo(fault: String) throws {
    desktop.environment["FONTCONFIG_FILE"] = scratch["later/own.conf"]
    try scratch.write(fault == "malformed" ? "later/own.conf" : "later/other", "<fontconfig><bad")
    // Fontconfig complains of these rules, which `show` would not allow.
    func picture() throws -> Picture {
      let program = try desktop.xalert("confirm", "Text")
      let picture = try desktop.panelPicture()
      try desktop.key("Escape")
      try program.wait()
      return picture
    }
    let before = try picture()
    #expect(try picture() == before)
    try write("later/own.conf", FontCacheTests.serif + FontCacheTests.pinned)
    #expect(try picture() != before)
  }
}
