import XAlertCore

/// Where two pictures differ.
package struct BitmapDifference {
  /// The number of pixels that differ.
  package private(set) var count: Int = 0
  /// The rectangle around them.
  package private(set) var area: PixelRect?
  /// The largest difference in any channel, from 0 to 255.
  package private(set) var largest: Int = 0
  /// The expected picture, faded, with the differing pixels in red.
  package let picture: Bitmap
  private let sizes: (expected: PixelRect, actual: PixelRect)

  /// A pixel differs if a channel is off by more than `tolerance`, or if only one picture has it.
  package init(expected: Bitmap, actual: Bitmap, tolerance: Int) {
    sizes = (expected.bounds, actual.bounds)
    let whole = expected.bounds.union(actual.bounds)
    picture = Bitmap(width: whole.width, height: whole.height)
    for y in 0..<whole.height {
      var x = 0
      while x < whole.width {
        let isShared =
          x < expected.width && x < actual.width && y < expected.height && y < actual.height
        let distance = isShared ? BitmapDifference.distance(expected[x, y], actual[x, y]) : 256
        largest = max(largest, min(distance, 255))
        if distance > tolerance {
          let pixel = PixelRect(x: x, y: y, width: 1, height: 1)
          (count, area) = (count + 1, area?.union(pixel) ?? pixel)
        }
        picture.pixels[y * whole.width + x] =
          distance > tolerance ? 0xFFFF_0000 : BitmapDifference.faded(expected[x, y])
        x += 1
      }
    }
    picture.markChanged()
  }

  /// One line that says how many pixels differ and where.
  package var summary: String {
    guard let area else { return "0 pixels differ" }
    let (expected, actual) = sizes
    let size =
      expected == actual
      ? ""
      : "the size is \(actual.width)x\(actual.height), not \(expected.width)x\(expected.height); "
    let pixels = count == 1 ? "1 pixel differs" : "\(count) pixels differ"
    return
      "\(size)\(pixels), by up to \(largest), within \(area.width)x\(area.height) at \(area.x),\(area.y)"
  }

  private static func distance(_ one: UInt32, _ other: UInt32) -> Int {
    guard one != other else { return 0 }
    func gap(_ shift: UInt32) -> Int { abs(Int(one >> shift & 0xFF) - Int(other >> shift & 0xFF)) }
    return max(gap(0), gap(8), gap(16), gap(24))
  }

  /// A quarter of the pixel's strength, over white.
  private static func faded(_ pixel: UInt32) -> UInt32 {
    let grey = 255 - ((pixel >> 24) - min(pixel >> 24, pixel >> 8 & 0xFF)) / 4
    return 0xFF00_0000 | grey * 0x01_0101
  }
}
