import Testing
import XAlertSupport
import XAlertTestSupport

/// The rules of the XDG Base Directory Specification.
@MainActor
struct BaseFolderTests {
  @Test(arguments: ["", "relative", "~/folder"]) func onlyAbsolutePathsCount(value: String) {
    var environment: Environment = ["HOME": "/h"]
    for name in ["CONFIG_HOME", "CONFIG_DIRS", "DATA_HOME", "DATA_DIRS", "CACHE_HOME"] {
      environment.variables["XDG_" + name] = value
    }
    #expect(environment.configFolders == ["/h/.config", "/etc/xdg"])
    #expect(environment.dataFolders == ["/h/.local/share", "/usr/local/share", "/usr/share"])
    #expect(environment.cacheFolder == "/h/.cache")
    environment.variables["XDG_DATA_DIRS"] = "/a:\(value):/b"
    #expect(environment.dataFolders == ["/h/.local/share", "/a", "/b"])
  }

  @Test func eachSettingComesFromTheFirstFileThatHasIt() throws {
    let scratch = try Scratch()
    try scratch.write("own/xalert/config.json", #"{"width": 300}"#)
    try scratch.write("site/xalert/config.json", #"{"width": 310, "scale": 2}"#)
    try scratch.write("vendor/xalert/config.json", #"{"scale": 3, "style": "card"}"#)
    let user = UserSettings([
      "XDG_CONFIG_HOME": scratch["own"],
      "XDG_CONFIG_DIRS": "\(scratch["site"]):\(scratch["vendor"])",
    ])
    #expect(user.settings == AlertSettings(style: .card, scale: 2, width: 300))
  }
}
