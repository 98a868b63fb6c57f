import CXAlertX11
import CXAlertXft
import XAlertCairo
import XAlertSupport

extension Connection {
  /// Ours, which any resource overrides. Xft's own would go by what the monitor claims of itself.
  private static let xftDefaults: String = "*dpi: 96\n*hintstyle: hintslight\n*rgba: none\n"

  /// What Xft makes of these `resources`. Xlib's own copy of them is as old as the connection.
  /// Xft asks the server only for XRender's formats, which are fetched once and which we need too.
  func rendering(fromResources resources: String?) -> RenderSettings {
    var rendering = RenderSettings()
    guard let resources, isAlive, let pattern = FcPatternCreate() else { return rendering }
    defer { FcPatternDestroy(pattern) }
    // Xft would take a space at the end of a line for part of the value.
    let lines = resources.split(separator: "\n").map { $0.trimmed + "\n" }
    XrmInitialize()
    let database = XrmGetStringDatabase(Connection.xftDefaults + lines.joined())
    XrmSetDatabase(display, database)
    // This drops what Xft has read before.
    XftDefaultSet(display, nil)
    XftDefaultSubstitute(display, XDefaultScreen(display), pattern)
    XrmSetDatabase(display, nil)
    XrmDestroyDatabase(database)

    var (dots, isSmooth, isHinted, hints, order): (Double, FcBool, FcBool, Int32, Int32) = (
      96, 1, 1, FC_HINT_SLIGHT, FC_RGBA_NONE
    )
    FcPatternGetDouble(pattern, FC_DPI, 0, &dots)
    FcPatternGetBool(pattern, FC_ANTIALIAS, 0, &isSmooth)
    FcPatternGetBool(pattern, FC_HINTING, 0, &isHinted)
    FcPatternGetInteger(pattern, FC_HINT_STYLE, 0, &hints)
    FcPatternGetInteger(pattern, FC_RGBA, 0, &order)
    let styles = [FC_HINT_NONE: "hintnone", FC_HINT_MEDIUM: "hintmedium", FC_HINT_FULL: "hintfull"]
    let orders = [
      FC_RGBA_RGB: "rgb", FC_RGBA_BGR: "bgr", FC_RGBA_VRGB: "vrgb", FC_RGBA_VBGR: "vbgr",
    ]
    (rendering.scale, rendering.isAntialiased) = (dots / 96, isSmooth != 0)
    rendering.hintStyle = styles[isHinted == 0 ? FC_HINT_NONE : hints] ?? rendering.hintStyle
    rendering.subpixelOrder = orders[order] ?? rendering.subpixelOrder
    return rendering
  }
}
