import Testing
import XAlertTestSupport

/// Typing depends neither on what Xlib knows of the locale nor on its being installed.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct LocaleTypingTests {
  private func password(_ keys: [String], variables: [String: String]) throws -> String {
    let desktop = try XvfbDesktop.make()
    try desktop.run(["setxkbmap", "de", "-option", "compose:menu"])
    let program = try desktop.xalert("password", "Key", variables: variables)
    try desktop.waitForAlert()
    for key in keys + ["Return"] { try desktop.key(key) }
    let result = try program.wait()
    #expect(result.errors.isEmpty)
    return result.output
  }

  @Test(arguments: ["en_NG", "xx_YY.UTF-8", "de_DE.ISO-8859-1", "th_TH.UTF-8", "C", ""])
  func lettersDeadKeysAndComposeWork(locale: String) throws {
    let keys = ["g", "r", "udiaeresis", "n", "dead_acute", "e", "Multi_key", "o", "e"]
    #expect(try password(keys, variables: ["LC_ALL": locale, "LANG": locale]) == "grünéœ\n")
  }

  @Test func capsLockReachesEveryLetter() throws {
    let keys = ["Caps_Lock", "udiaeresis", "dead_acute", "e", "shift+a", "1", "Caps_Lock"]
    #expect(try password(keys, variables: ["LC_ALL": "en_NG"]) == "ÜÉa1\n")
  }

  @Test func escapeBreaksOffASequenceAndNothingElse() throws {
    #expect(try password(["dead_acute", "Escape", "e"], variables: [:]) == "e\n")
    #expect(try password(["dead_acute", "1", "dead_acute"], variables: [:]) == "1\n")
  }

  @Test func theLanguageOfTheLocaleChoosesTheTable() throws {
    #expect(try password(["dead_acute", "c"], variables: ["LC_ALL": "pt_BR.ISO-8859-1"]) == "ç\n")
  }

  @Test(arguments: ["C.UTF-8", "en_NG"])
  func theUsersComposeFileIsRead(locale: String) throws {
    let home = try Scratch()
    try home.write(".XCompose", "include \"%L\"\n<Multi_key> <q> <q> : \"→ x\"\n")
    let keys = ["Multi_key", "q", "q", "dead_acute", "e"]
    #expect(try password(keys, variables: ["HOME": home.path, "LC_ALL": locale]) == "→ xé\n")
  }

  @Test func aBrokenComposeFileLeavesDeadKeysWorking() throws {
    let home = try Scratch()
    try home.write(".XCompose", "include \"/nonexistent\"\n")
    #expect(try password(["dead_acute", "e"], variables: ["HOME": home.path]) == "é\n")
  }
}
