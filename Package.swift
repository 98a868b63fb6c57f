// swift-tools-version: 6.2
import PackageDescription

let systemModules: [Target] = [
  .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
  .systemLibrary(name: "CEpoll"),
  .systemLibrary(name: "CGio", pkgConfig: "gio-2.0", providers: [.apt(["libglib2.0-dev"])]),
  .systemLibrary(name: "CPango", pkgConfig: "pangocairo", providers: [.apt(["libpango1.0-dev"])]),
  .systemLibrary(name: "CTerminal"),
  .systemLibrary(name: "CXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
  .systemLibrary(name: "CXTest", pkgConfig: "xtst", providers: [.apt(["libxtst-dev"])]),
  .systemLibrary(
    name: "CXkbCommon", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
  .systemLibrary(
    name: "CX11", pkgConfig: "x11-xcb",
    providers: [
      .apt([
        "libx11-xcb-dev", "libxcb-sync-dev", "libxext-dev", "libxfixes-dev", "libxrandr-dev",
        "libxrender-dev",
      ])
    ]),
]

// A target names every module beneath it. SwiftPM recompiles only direct dependents, and would
// leave the others with an old memory layout.
let panels: [Target.Dependency] = ["AlertCore", "AlertSupport", "AlertWords", "AlertPanels"]
let cairo: [Target.Dependency] = ["AlertCore", "AlertSupport", "AlertCairo"]
let windowing: [Target.Dependency] = cairo + ["AlertSharing", "AlertWindowing"]
let x11: [Target.Dependency] = windowing + ["AlertX11"]
let displays: [Target.Dependency] = x11 + ["AlertWayland"]
let access: [Target.Dependency] = ["AlertBus", "AlertAccess"]
let kit: [Target.Dependency] = displays + access + ["AlertWords", "AlertPanels", "AlertFiles", "XAlertKit"]
let command: [Target.Dependency] = kit + ["AlertTerminal", "AlertCommand"]
let frontEnds: [Target.Dependency] = ["AlertDialects", "AlertNotifications"]
let testing: [Target.Dependency] = command + ["XAlertTesting", "TestSupport"]

let libraries: [Target] = [
  .target(name: "CWayland"),
  .target(name: "CXlibRescue"),
  .target(name: "AlertCore"),
  .target(name: "AlertSupport", dependencies: ["AlertCore", "CEpoll", "CGio"]),
  .target(name: "AlertBus", dependencies: ["AlertCore", "AlertSupport", "CGio"]),
  .target(
    name: "AlertAccess", dependencies: panels + ["AlertBus"]),
  .target(name: "AlertWords", dependencies: ["AlertCore", "AlertSupport", "CPango"]),
  .target(name: "AlertPanels", dependencies: ["AlertCore", "AlertSupport", "AlertWords", "CGio"]),
  .target(
    name: "AlertCairo", dependencies: ["AlertCore", "AlertSupport", "CCairo", "CPango", "CXft"]),
  .target(name: "AlertSharing", dependencies: ["AlertCore", "AlertSupport"]),
  .target(name: "AlertWindowing", dependencies: cairo + ["AlertSharing", "CXkbCommon"]),
  .target(
    name: "AlertX11", dependencies: windowing + ["CX11", "CXft", "CXkbCommon", "CXlibRescue"]),
  .target(name: "AlertWayland", dependencies: windowing + ["CGio", "CWayland", "CXkbCommon"]),
  .target(name: "AlertFiles", dependencies: cairo + ["AlertWords", "AlertPanels", "CGio"]),
  .target(
    name: "XAlertKit", dependencies: displays + access + ["AlertWords", "AlertPanels", "AlertFiles", "CPango"]),
  .target(name: "XAlertTesting", dependencies: kit + ["CXTest"]),
]

let programs: [Target] = [
  .target(
    name: "AlertTerminal", dependencies: panels + ["CTerminal"]),
  .target(name: "AlertCommand", dependencies: kit + ["AlertTerminal"]),
  .target(name: "AlertDialects", dependencies: command + ["CGio"]),
  .target(name: "AlertNotifications", dependencies: command),
  .executableTarget(name: "xalert", dependencies: command + ["AlertDialects"]),
  .executableTarget(name: "xalert-notifyd", dependencies: command + ["AlertNotifications"]),
  .executableTarget(name: "xalert-manual", dependencies: command + frontEnds),
]

let examples: [Target] = ["Confirm", "Queue", "ColourPicker"].map { name in
  .executableTarget(name: name + "Example", dependencies: kit, path: "Examples/" + name)
}

let tests: [Target] = [
  .target(name: "TestSupport", dependencies: command + ["XAlertTesting"], path: "Tests/Support"),
  .executableTarget(name: "xalert-load", dependencies: testing, path: "Tests/Load"),
  .testTarget(name: "UnitTests", dependencies: testing + frontEnds, exclude: ["References"]),
  .testTarget(name: "DesktopTests", dependencies: testing, exclude: ["References"]),
  .testTarget(name: "PromiseTests", dependencies: testing),
]

let package: Package = Package(
  name: "xalert",
  products: [
    .executable(name: "xalert", targets: ["xalert"]),
    .executable(name: "xalert-notifyd", targets: ["xalert-notifyd"]),
    .library(name: "XAlertKit", targets: ["XAlertKit"]),
    .library(name: "XAlertTesting", targets: ["XAlertTesting"]),
  ],
  targets: systemModules + libraries + programs + examples + tests
)
