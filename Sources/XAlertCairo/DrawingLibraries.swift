import CXAlertCairo
import CXAlertPango
import XAlertSupport

/// The libraries whose release can change a panel's pixels.
package enum DrawingLibraries {
  /// Each one's version by its name.
  package static var versions: [String: String] {
    let all: [String: String?] = [
      "Cairo": String(cString: cairo_version_string()),
      "Pango": String(cString: pango_version_string()),
      "Fontconfig": [FcGetVersion() / 10_000, FcGetVersion() / 100 % 100, FcGetVersion() % 100]
        .map { String($0) }.joined(separator: "."),
      "FreeType": freeType,
      "HarfBuzz": version(of: "libharfbuzz.so.0", from: "hb_version_string"),
      "Pixman": version(of: "libpixman-1.so.0", from: "pixman_version_string"),
    ]
    return all.compactMapValues { $0 }
  }

  /// These come with Cairo and Pango, and we do not link them ourselves.
  private static func version(of file: String, from function: String) -> String? {
    let library = SharedObject(file, with: function)
    guard library.isUsable else { return nil }
    let read: @convention(c) () -> UnsafePointer<CChar> = library[function]
    return String(cString: read())
  }

  private static var freeType: String? {
    typealias Number = UnsafeMutablePointer<Int32>
    let library = SharedObject("libfreetype.so.6", with: "FT_Library_Version")
    guard library.isUsable else { return nil }
    let open: @convention(c) (UnsafeMutablePointer<OpaquePointer?>) -> Int32 =
      library["FT_Init_FreeType"]
    let read: @convention(c) (OpaquePointer?, Number, Number, Number) -> Void =
      library["FT_Library_Version"]
    let close: @convention(c) (OpaquePointer?) -> Int32 = library["FT_Done_FreeType"]
    var (handle, major, minor, patch): (OpaquePointer?, Int32, Int32, Int32) = (nil, 0, 0, 0)
    guard open(&handle) == 0 else { return nil }
    read(handle, &major, &minor, &patch)
    _ = close(handle)
    return "\(major).\(minor).\(patch)"
  }
}
