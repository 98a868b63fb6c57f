import Testing
import XAlertSupport
import XAlertTestSupport

/// The two samples pin stored formats. Every later release must read them in the same way.
@MainActor
struct SettingsFileTests {
  static let config = """
    {
      "mode": "window", "style": "card", "theme": "dark", "backdrop": "#00000033",
      "animation": "none", "font": "Inter 11", "scale": 1.5, "width": 480, "monitor": 1,
      "guard": 250
    }
    """
  static let theme = """
    {
      "name": "Sample", "base": "dark", "panel": "#000001", "edge": "#000002", "text": "#000003",
      "secondary-text": "#000004", "button": "#000005", "border": "#000006", "accent": "#000007",
      "on-accent": "#000008", "destructive": "#000009", "link": "#00000a", "warning": "#00000b",
      "error": "#00000c", "success": "#00000d"
    }
    """

  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  func read(_ config: String, _ variables: [String: String] = [:]) throws -> UserSettings {
    try scratch.write(".config/xalert/config.json", config)
    return UserSettings(Environment(variables.merging(["HOME": scratch.path]) { $1 }))
  }

  func theme(_ text: String) throws -> Theme { try Theme(json: JSONParser.parse(text)) }

  @Test(arguments: Saving.allCases) func theConfigSample(saving: Saving) throws {
    try scratch.write("xalert/config.json", bytes: saving.bytes(of: Self.config))
    #expect(
      try AlertSettings.forUser(["XDG_CONFIG_HOME": scratch.path])
        == AlertSettings(
          mode: .window, style: .card, theme: .dark, backdrop: Color(hex: 0, alpha: 0.2),
          isAnimated: false, font: "Inter 11", scale: 1.5, width: 480, monitor: "1",
          inputGuard: .milliseconds(250)))
  }

  @Test(arguments: Saving.allCases) func theThemeSample(saving: Saving) throws {
    let theme = try Theme(contentsOf: scratch.write("t.json", bytes: saving.bytes(of: Self.theme)))
    let colors = [
      theme.panel, theme.edge, theme.text, theme.secondaryText, theme.button, theme.border,
      theme.accent, theme.onAccent, theme.destructive, theme.link, theme.warning, theme.error,
      theme.success,
    ]
    #expect(colors == (1...13).map { Color(hex: $0) })
  }

  @Test func keysAndValuesMayBeSpeltInOtherWays() throws {
    let user = try read(
      #"{"$schema": "x", "THEME": "Dark", "Animation": false, "scale": "2", "font": null, "mode": "",}"#
    )
    #expect(user.settings == AlertSettings(theme: .dark, isAnimated: false, scale: 2))
    #expect(user.mistakes.isEmpty && user.warnings.isEmpty)
    #expect(try read(" \n").mistakes.isEmpty)
    #expect(try theme(#"{"secondaryText": "black", "ON_ACCENT": "black"}"#).onAccent == .black)
  }

  @Test func flagsOutrankVariablesWhichOutrankTheFile() throws {
    try scratch.write("xalert/config.json", #"{"width": 300}"#)
    func width(_ flags: [String] = [], _ variables: [String: String] = [:]) throws -> Int {
      try RunningProgram.xalert(
        ["message", "Hi", "--render", scratch["out.png"]] + flags,
        variables: variables.merging(["XDG_CONFIG_HOME": scratch.path]) { $1 })
      return try Picture(contentsOf: scratch["out.png"]).width
    }
    let fromFile = try width()
    #expect(try width([], ["XALERT_WIDTH": "310"]) == fromFile + 10)
    #expect(try width(["--width", "320"], ["XALERT_WIDTH": "310"]) == fromFile + 20)
  }

  @Test(arguments: ["night.json", "~/.config/xalert/night.json"])
  func aThemeFileIsFoundFromTheConfigFile(path: String) throws {
    try scratch.write(".config/xalert/night.json", #"{"base": "contrast"}"#)
    #expect(try read(#"{"theme": "\#(path)"}"#).settings.theme == .contrast)
  }

  @Test(arguments: [
    (#"{"scale": 99}"#, #""scale" must be a number from 0.5 to 8, not '99'"#),
    (#"{"font": ["a"]}"#, #""font" must be text in double quotes or a number, not a list"#),
    (#"{"width": 1, "Width": 2}"#, #""width" is given twice; keep one"#),
    ("[]", "the file must be an object in { }, not a list"),
    ("{\n\"scale\" 2}", #"line 2: expected ':' after the key "scale", but found '2}'"#),
    (
      #"{"theme": "drak"}"#,
      #""theme" must be auto, light, dark, contrast or the path of a theme file, not 'drak'"#
    ),
  ])
  func aMistakeNamesTheFileAndThePlace(config: String, message: String) throws {
    #expect(
      try read(config).mistakes.map(\.description)
        == ["'\(scratch[".config/xalert/config.json"])': \(message)"])
  }

  @Test func oneBadKeyDoesNotCostTheOthers() throws {
    let user = try read(#"{"thme": "dark", "scale": 0, "width": 300}"#, ["XALERT_STYLE": "x"])
    #expect(user.settings == AlertSettings(width: 300))
    #expect(user.mistakes.count == 2)
    #expect(user.warnings.first?.description.hasSuffix(#"did you mean "theme"?"#) == true)
  }

  @Test func aThemeFilesMistakesNameTheKey() {
    #expect(
      refusal { try theme(#"{"acent": "red"}"#) } == #"unknown key "acent"; did you mean "accent"?"#
    )
    #expect(
      refusal { try theme(#"{"text": "12"}"#) }
        == #""text" must be a colour's name, #rrggbb or #rrggbbaa, not '12'"#)
  }

  @Test func whatAThemeFileLeavesOutStaysReadable() throws {
    #expect(try theme("{}") == .light)
    #expect(try theme(#"{"panel": "navy"}"#).text == Theme.dark.text)
    #expect(try theme(#"{"accent": "gold"}"#).onAccent == .black)
  }

  @Test(arguments: [Theme.light, .dark, .contrast]) func builtInThemesAreReadable(theme: Theme) {
    let onPanel = [
      theme.text, theme.secondaryText, theme.link, theme.warning, theme.error, theme.success,
    ]
    let pairs =
      onPanel.map { ($0, theme.panel) } + [
        (theme.text, theme.button), (theme.secondaryText, theme.button),
        (theme.onAccent, theme.accent), (theme.onAccent, theme.destructive),
      ]
    for (text, ground) in pairs { #expect(text.contrast(with: ground) >= 4.5) }
  }

  @Test func contrastIsThatOfTheGuidelines() {
    #expect(abs(Color.black.contrast(with: .white) - 21) < 1e-9)
    #expect(abs(Color(hex: 0x767676).contrast(with: .white) - 4.5422) < 1e-4)
    #expect(abs(Color(hex: 0x0000FF).contrast(with: .white) - 8.5925) < 1e-4)
  }
}
