import CXAlertPango
import XAlertSupport

/// Owns one of fontconfig's configurations. Any thread may ask it questions.
final class FontConfig: @unchecked Sendable {
  /// Rules rewrite a request, so the first one notes down what was asked.
  private static let firstRule: String = """
    <match><edit name="\(FontQuery.keyProperty)"><name>family</name><name>weight</name>\
    <name>slant</name><name>width</name><name>pixelsize</name><name>lang</name>\
    <name>prgname</name></edit></match>
    """

  let pointer: OpaquePointer? = FcConfigCreate()

  deinit { FcConfigDestroy(pointer) }

  /// Loads the elements in `xml`, or else the system's rules, and the fonts that they name.
  func load(_ xml: String? = nil) -> Bool {
    let document = "<fontconfig>\(FontConfig.firstRule)\(xml ?? "")</fontconfig>"
    guard FcConfigParseAndLoadFromMemory(pointer, document, 1) != 0 else { return false }
    if xml == nil {
      guard let main = path(of: ""), FcConfigParseAndLoad(pointer, main.systemString, 1) != 0,
        !list(FcConfigGetCacheDirs).isEmpty
      else { return false }
    }
    return FcConfigBuildFonts(pointer) != 0
  }

  /// Where an `<include>` of this name leads. The empty name is that of the main file.
  func path(of name: String) -> String? {
    if name.hasPrefix("/") { return name }
    guard let found = FcConfigGetFilename(pointer, name) else { return nil }
    defer { FcStrFree(found) }
    return String(cString: found)
  }

  func list(_ getter: (OpaquePointer?) -> OpaquePointer?) -> [String] {
    let list = getter(pointer)
    defer { FcStrListDone(list) }
    return Array(AnyIterator { FcStrListNext(list).map { String(cString: $0) } })
  }
}

extension FcFontSet {
  var all: UnsafeBufferPointer<OpaquePointer?> {
    UnsafeBufferPointer(start: fonts, count: Int(nfont))
  }
}
