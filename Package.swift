// swift-tools-version: 6.2
import PackageDescription

let systemModules: [Target] = [
  .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
  .systemLibrary(name: "CPango", pkgConfig: "pangocairo", providers: [.apt(["libpango1.0-dev"])]),
  .systemLibrary(name: "CXft", pkgConfig: "xft", providers: [.apt(["libxft-dev"])]),
  .systemLibrary(name: "CSystemd", pkgConfig: "libsystemd", providers: [.apt(["libsystemd-dev"])]),
  .systemLibrary(name: "CXTest", pkgConfig: "xtst", providers: [.apt(["libxtst-dev"])]),
  .systemLibrary(
    name: "CX11", pkgConfig: "x11-xcb",
    providers: [
      .apt(["libx11-xcb-dev", "libxext-dev", "libxfixes-dev", "libxrandr-dev", "libxrender-dev"])
    ]),
]

let libraries: [Target] = [
  .target(name: "AlertCore"),
  .target(name: "AlertSupport", dependencies: ["AlertCore"]),
  .target(name: "AlertPanels", dependencies: ["AlertCore"]),
  .target(name: "AlertCairo", dependencies: ["AlertSupport", "CCairo", "CPango", "CXft"]),
  .target(name: "AlertX11", dependencies: ["AlertCairo", "CX11", "CXlibRescue"]),
  .target(name: "CXlibRescue"),
  .target(name: "XAlertKit", dependencies: ["AlertPanels", "AlertX11"]),
  .target(name: "XAlertTesting", dependencies: ["XAlertKit", "CXTest"]),
]

let programs: [Target] = [
  .target(name: "AlertCommand", dependencies: ["XAlertKit"]),
  .target(name: "AlertDialects", dependencies: ["AlertCommand"]),
  .target(name: "AlertNotifications", dependencies: ["AlertCommand", "CSystemd"]),
  .executableTarget(name: "xalert", dependencies: ["AlertDialects"]),
  .executableTarget(name: "xalert-notifyd", dependencies: ["AlertNotifications"]),
  .executableTarget(name: "xalert-manual", dependencies: ["AlertDialects", "AlertNotifications"]),
]

let examples: [Target] = ["Confirm", "Queue", "ColourPicker"].map { name in
  .executableTarget(name: name + "Example", dependencies: ["XAlertKit"], path: "Examples/" + name)
}

let tests: [Target] = [
  .target(
    name: "TestSupport", dependencies: ["XAlertTesting", "AlertCommand"], path: "Tests/Support"),
  .executableTarget(name: "xalert-load", dependencies: ["TestSupport"], path: "Tests/Load"),
  .testTarget(
    name: "UnitTests", dependencies: ["TestSupport", "AlertDialects", "AlertNotifications"],
    exclude: ["References"]),
  .testTarget(
    name: "DesktopTests", dependencies: ["TestSupport", "CSystemd"], exclude: ["References"]),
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
