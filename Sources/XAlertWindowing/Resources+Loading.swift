import XAlertCore

extension Resources {
  /// Loads the fonts of these `styles` ahead of need.
  @MainActor
  package func loadFonts(of styles: [TextStyle]) {
    let sample = StyledText(String(decoding: UInt8(0x20)...0x7E, as: UTF8.self))
    for style in styles { _ = layout(sample, style: style, width: nil) }
  }
}
