import Testing
import XAlertTestSupport

@MainActor
struct FieldPictureTests {
  nonisolated static let themes = ["light", "dark"]

  private func check(_ name: String, _ theme: String, _ show: (FakeDesktop) throws -> Void) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    try show(desktop)
    try desktop.picture().assertMatches("\(name)-\(theme)", tolerance: 8)
  }

  @Test(arguments: themes) func input(theme: String) throws {
    try check("input", theme) {
      $0.show(Prompt.input("Name the branch", message: "It starts from main.", value: "fix/login"))
      try $0.key(.left, [.control, .shift])
    }
  }

  @Test(arguments: themes) func password(theme: String) throws {
    try check("password", theme) {
      $0.show(Prompt.password("Unlock deploy key", message: "Enter the passphrase for id_ed25519."))
      try $0.readyWindow().status.isCapsLockOn = true
      try $0.type("HUNTER22")
    }
  }

  @Test(arguments: themes) func choose(theme: String) throws {
    try check("choose", theme) {
      $0.show(Prompt.choose("Choose a target", from: ["Development", "Staging", "Production"]))
      try $0.key(.down)
    }
  }

  @Test(arguments: themes) func table(theme: String) throws {
    try check("table", theme) {
      let cells = (1...12).flatMap {
        ["web-\($0)", "10.0.0.\($0)", $0 == 2 ? "Draining its connections" : "Up"]
      }
      $0.showForm(
        .list(
          "hosts",
          AlertList(
            cells, columns: ["Host", "Address", "State"], style: .check, selected: [1, 2]),
          isRequired: true)
      ) {
        $0.title = "Restart which hosts?"
      }
    }
  }

  @Test(arguments: themes) func progress(theme: String) throws {
    try check("progress", theme) {
      let progress = AlertProgress("Backing up photos")
      $0.show(progress)
      progress.fraction = 0
      $0.clock.advance(by: .seconds(36))
      (progress.fraction, progress.label) = (0.64, "Copying 2024/summer")
    }
  }

  @Test(arguments: themes) func form(theme: String) throws {
    try check("form", theme) {
      $0.showForm(
        .text("name", label: "Name", placeholder: "Ada Lovelace", isRequired: true),
        .password("key", label: "Password"),
        .list("shell", label: "Shell", AlertList(["bash", "zsh"], style: .radio, selected: [0])),
        .slider("quota", label: "Quota in GB", AlertSlider(value: 40)),
        .checkbox("admin", label: "Administrator", isChecked: true)
      ) { $0.title = "New user" }
    }
  }

  @Test(arguments: themes) func details(theme: String) throws {
    try check("details", theme) {
      $0.showForm {
        ($0.title, $0.checkbox) = ("The build failed", "Don’t tell me again")
        $0.details = (1...40).map { "main.c:\($0): error: expected ';'" }.joined(separator: "\n")
      }
      try $0.press("Details")
      try $0.key(.other, .alt)
    }
  }

  @Test func delay() throws {
    try check("delay", "light") {
      $0.showForm {
        ($0.title, $0.message, $0.delay) = ("Erase the disk?", "All of it.", .seconds(5))
      }
    }
  }

  @Test func rightToLeft() throws {
    try check("form-mirrored", "light") {
      $0.showForm(
        .text("name", label: "שם", value: "שלום world"), .slider("s", AlertSlider(value: 25)),
        .list("l", AlertList(["אחד", "two"], style: .check, selected: [0]))
      ) { ($0.title, $0.checkbox, $0.details) = ("משתמש חדש", "זכור", "log") }
    }
  }
}
