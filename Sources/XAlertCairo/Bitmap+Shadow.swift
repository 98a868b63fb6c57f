import Glibc
import XAlertCore

extension Bitmap {
  /// The room that a shadow needs on each side, in units.
  package static let shadowMargin: Double = 48
  private static let shadowBlur: Double = 13
  private static let shadowDrop: Double = 10
  private static let shadowOpacity: Double = 0.34

  /// A blurred rectangle is the product of two blurred edges, which is far cheaper than blurring.
  package func drawShadow(of panel: PixelRect, scale: Double) {
    let blur = Bitmap.shadowBlur * scale * 2.0.squareRoot()
    let caster = panel.rect.inset(by: 2 * scale).offsetBy(y: Bitmap.shadowDrop * scale)
    func profile(_ count: Int, from start: Double, to end: Double, peak: Double) -> [UInt32] {
      (0..<count).map { pixel in
        let centre = Double(pixel) + 0.5
        return UInt32(max(0, erf((centre - start) / blur) - erf((centre - end) / blur)) / 2 * peak)
      }
    }
    let across = profile(width, from: caster.x, to: caster.maxX, peak: 65_535)
    let down = profile(
      height, from: caster.y, to: caster.maxY, peak: 65_535 * Bitmap.shadowOpacity)
    guard var row = pixels.baseAddress, case let width = self.width else { return }
    // With no index to check, the compiler does several pixels at a time.
    func fill(_ across: UnsafePointer<UInt32>, strength: UInt32) {
      var x = 0
      while x < width {
        row[x] = (across[x] &* strength &+ 0x80_0000) & 0xFF00_0000
        x &+= 1
      }
      row += width
    }
    for strength in down { fill(across, strength: strength) }
    markChanged()
  }
}
