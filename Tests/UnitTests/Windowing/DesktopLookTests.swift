import Testing
import XAlertCairo
import XAlertTestSupport
import XAlertWindowing

struct DesktopLookTests {
  func look(_ integers: [String: Int], dots: Double = 96) -> DesktopLook {
    func bytes(_ value: Int, _ count: Int) -> [UInt8] {
      (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    var data = bytes(0, 8) + bytes(integers.count, 4)
    for (name, value) in integers {
      data += [0, 0] + bytes(name.utf8.count, 2) + name.utf8
      data += bytes(0, -name.utf8.count & 3) + bytes(0, 4) + bytes(value, 4)
    }
    var resources = RenderSettings()
    resources.scale = dots / 96
    return DesktopLook(settings: XSettings(data), gtkTheme: nil, resources: resources)
  }

  @Test func theScaleIsNeverAppliedTwice() {
    #expect(look([:]).rendering.scale == 1)
    #expect(look([:], dots: 144).rendering.scale == 1.5)
    #expect(look([:], dots: .nan).rendering.scale == 1)
    #expect(look(["Xft/DPI": 120 * 1024], dots: 192).rendering.scale == 1.25)
    #expect(look(["Xft/DPI": -1], dots: 192).rendering.scale == 2)
    #expect(look(["Xft/DPI": 96 * 1024, "Gdk/WindowScalingFactor": 2]).rendering.scale == 2)
    #expect(look(["Xft/DPI": 192 * 1024, "Gdk/WindowScalingFactor": 2]).rendering.scale == 2)
    #expect(
      look(["Xft/DPI": 240 * 1024, "Gdk/UnscaledDPI": 120 * 1024, "Gdk/WindowScalingFactor": 2])
        .rendering.scale == 2.5)
  }

  @Test func motionAndHintingFollowTheDesktop() {
    #expect(look([:]).isAnimated)
    #expect(!look(["Gtk/EnableAnimations": 0]).isAnimated)
    #expect(
      look(["Xft/Hinting": 0]).rendering.hintStyle == "hintnone")
    #expect(!look(["Xft/Antialias": 0]).rendering.isAntialiased)
  }

  @Test(arguments: [
    ("DejaVu Sans 12", "DejaVu Sans", 16.0), ("DejaVu Sans-12", "DejaVu Sans", 16),
    ("Inter:pixelsize=20", "Inter", 20),
    ("Inter 18px", "Inter", 18), ("Inter", "Inter", nil),
    ("-*-courier-medium-r-*-*-18-*-*-*-*-*-*-*", "courier", 18),
    ("-adobe-times-bold-r-normal--24-*", "times", 24), ("-*-times-*-*-*-*-*-120-*", "times", 16),
    ("-misc-inter-medium-r-normal--0-0-0-0-p-0-iso10646-1", "inter", nil),
  ])
  func fontNames(name: String, family: String, size: Double?) {
    #expect(FontName(name).family == family)
    #expect(FontName(name).size == size)
  }
}
