// swift-tools-version: 6.2
import PackageDescription

// SwiftPM has one name space for all packages, so every target's name has our prefix.
let systemModules: [Target] = [
  .systemLibrary(name: "CXAlertCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
  .systemLibrary(name: "CXAlertEpoll"),
  .systemLibrary(name: "CXAlertGio", pkgConfig: "gio-2.0", providers: [.apt(["libglib2.0-dev"])]),
  .systemLibrary(name: "CXAlertMarkdown", providers: [.apt(["libmd4c-dev"])]),
  .systemLibrary(
    name: "CXAlertPango", pkgConfig: "pangocairo", providers: [.apt(["libpango1.0-dev"])]),
  .systemLibrary(name: "CXAlertPCRE", providers: [.apt(["libpcre2-dev"])]),
  .systemLibrary(name: "CXAlertTerminal"),
  .systemLibrary(name: "CXAlertXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
  .systemLibrary(
    name: "CXAlertXkbCommon", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
  .systemLibrary(
    name: "CXAlertX11", pkgConfig: "x11-xcb",
    providers: [
      .apt([
        "libx11-xcb-dev", "libxcb-randr0-dev", "libxcb-sync-dev", "libxext-dev", "libxfixes-dev",
        "libxrender-dev",
      ])
    ]),
]

// A target names every module beneath it. SwiftPM recompiles only direct dependents, and would
// leave the others with an old memory layout.
let panels: [Target.Dependency] = ["XAlertCore", "XAlertSupport", "XAlertWords", "XAlertPanels"]
let cairo: [Target.Dependency] = ["XAlertCore", "XAlertSupport", "XAlertCairo"]
let windowing: [Target.Dependency] = cairo + ["XAlertSharing", "XAlertWindowing"]
let x11: [Target.Dependency] = windowing + ["XAlertX11"]
let displays: [Target.Dependency] = x11 + ["XAlertWayland"]
let access: [Target.Dependency] = ["XAlertBus", "XAlertAccess"]
let kit: [Target.Dependency] =
  displays + access + ["XAlertWords", "XAlertPanels", "XAlertFiles", "XAlertTerminal", "XAlertKit"]
let harness: [Target.Dependency] = kit + ["XAlertHarness"]
let command: [Target.Dependency] = harness + ["XAlertCommand"]
let frontEnds: [Target.Dependency] = ["XAlertDialects", "XAlertNotifications"]
let testing: [Target.Dependency] = command + ["XAlertTesting", "XAlertTestSupport"]

let libraries: [Target] = [
  .target(name: "CXAlertWayland"),
  .target(name: "CXAlertXlibRescue"),
  .target(name: "XAlertCore"),
  .target(name: "XAlertSupport", dependencies: ["XAlertCore", "CXAlertEpoll", "CXAlertGio"]),
  .target(name: "XAlertBus", dependencies: ["XAlertCore", "XAlertSupport", "CXAlertGio"]),
  .target(
    name: "XAlertAccess", dependencies: panels + ["XAlertBus"]),
  .target(
    name: "XAlertWords",
    dependencies: ["XAlertCore", "XAlertSupport", "CXAlertMarkdown", "CXAlertPango"]),
  .target(
    name: "XAlertPanels",
    dependencies: ["XAlertCore", "XAlertSupport", "XAlertWords", "CXAlertGio"]),
  .target(
    name: "XAlertCairo",
    dependencies: ["XAlertCore", "XAlertSupport", "CXAlertCairo", "CXAlertPango", "CXAlertXft"]),
  .target(name: "XAlertSharing", dependencies: ["XAlertCore", "XAlertSupport"]),
  .target(name: "XAlertWindowing", dependencies: cairo + ["XAlertSharing", "CXAlertXkbCommon"]),
  .target(
    name: "XAlertX11",
    dependencies: windowing + ["CXAlertX11", "CXAlertXft", "CXAlertXkbCommon", "CXAlertXlibRescue"]),
  .target(
    name: "XAlertWayland",
    dependencies: windowing + ["CXAlertGio", "CXAlertWayland", "CXAlertXkbCommon"]),
  .target(
    name: "XAlertFiles", dependencies: cairo + ["XAlertWords", "XAlertPanels", "CXAlertGio"]),
  .target(name: "XAlertTerminal", dependencies: panels + ["CXAlertTerminal"]),
  .target(
    name: "XAlertKit",
    dependencies: displays + access + [
      "XAlertWords", "XAlertPanels", "XAlertFiles", "XAlertTerminal", "CXAlertPango", "CXAlertPCRE",
    ]),
  .target(name: "XAlertFoundation", dependencies: ["XAlertCore", "XAlertSupport"]),
  .target(name: "XAlertHarness", dependencies: kit + ["CXAlertGio", "CXAlertX11"]),
  .target(name: "XAlertTesting", dependencies: harness),
  .target(name: "XAlertSwiftTesting", dependencies: harness + ["XAlertTesting"]),
]

let programs: [Target] = [
  .target(name: "XAlertCommand", dependencies: harness + ["CXAlertGio"]),
  .target(name: "XAlertDialects", dependencies: command + ["CXAlertGio"]),
  .target(name: "XAlertNotifications", dependencies: command),
  .executableTarget(name: "XAlertProgram", dependencies: command + ["XAlertDialects"]),
  .executableTarget(name: "XAlertServer", dependencies: command + ["XAlertNotifications"]),
  .executableTarget(name: "XAlertManual", dependencies: command + frontEnds),
]

let examples: [Target] = ["Confirm", "Queue", "ColourPicker", "Upload"].map { name in
  .executableTarget(name: "XAlert" + name + "Example", dependencies: kit, path: "Examples/" + name)
}

// Only on request, so that nobody needs GTK to build the package or to depend on it.
let gtkExample: [Target] = [
  .systemLibrary(name: "CXAlertExampleGtk", path: "Examples/GTK/CGtk", pkgConfig: "gtk+-3.0"),
  .executableTarget(
    name: "XAlertGTKExample", dependencies: kit + ["CXAlertExampleGtk"], path: "Examples/GTK/App"),
].filter { _ in Context.environment["XALERT_GTK_EXAMPLE"] != nil }

let tests: [Target] = [
  .target(
    name: "XAlertTestSupport", dependencies: command + ["XAlertTesting"], path: "Tests/Support"),
  .executableTarget(name: "XAlertLoad", dependencies: testing, path: "Tests/Load"),
  .testTarget(
    name: "XAlertUnitTests", dependencies: testing + frontEnds + ["XAlertFoundation"],
    path: "Tests/UnitTests",
    exclude: ["References"]),
  .testTarget(
    name: "XAlertDesktopTests", dependencies: testing + ["XAlertSwiftTesting"],
    path: "Tests/DesktopTests",
    exclude: ["References"]),
  .testTarget(name: "XAlertPromiseTests", dependencies: testing, path: "Tests/PromiseTests"),
]

let package: Package = Package(
  name: "xalert",
  products: [
    .executable(name: "xalert", targets: ["XAlertProgram"]),
    .executable(name: "xalert-notifyd", targets: ["XAlertServer"]),
    .executable(name: "xalert-manual", targets: ["XAlertManual"]),
    .executable(name: "xalert-load", targets: ["XAlertLoad"]),
    .library(name: "XAlertKit", targets: ["XAlertKit", "XAlertFoundation"]),
    .library(name: "XAlertTesting", targets: ["XAlertTesting", "XAlertFoundation"]),
    .library(name: "XAlertSwiftTesting", targets: ["XAlertSwiftTesting", "XAlertFoundation"]),
  ],
  targets: systemModules + libraries + programs + examples + gtkExample + tests
)
