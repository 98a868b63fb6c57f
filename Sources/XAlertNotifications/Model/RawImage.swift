import XAlertBus
import XAlertKit

/// The pixels of an `image-data` hint.
struct RawImage {
  /// Enough for a toast's icon at three times its size. Waiting notifications keep no more.
  static let thumbnailSide: Int = 128
  /// The most pixels along each side that are averaged into one, which bounds the time.
  private static let samples: Int = 4

  private let width: Int
  private let height: Int
  private let rowLength: Int
  private let channels: Int
  private let hasAlpha: Bool
  private let bytes: [UInt8]

  /// Reads `(iiibiiay)`. The last row needs no padding.
  init?(_ value: BusValue) {
    guard let parts = value.list, parts.count == 7, case .bytes(let bytes) = parts[6] else {
      return nil
    }
    // With every number within 31 bits, no product below can overflow.
    let numbers = parts.compactMap { $0.integer.flatMap(Int32.init(exactly:)).map(Int.init) }
    guard numbers.count == 6, numbers[4] == 8 else { return nil }
    (width, height, rowLength, channels) = (numbers[0], numbers[1], numbers[2], numbers[5])
    hasAlpha = numbers[3] != 0 && channels == 4
    self.bytes = bytes
    guard width > 0, height > 0, [3, 4].contains(channels), rowLength >= width * channels,
      bytes.count >= (height - 1) * rowLength + width * channels
    else { return nil }
  }

  /// The picture, scaled down if it is larger than a toast needs.
  var thumbnail: ImageSource {
    let longest = max(width, height, RawImage.thumbnailSide)
    let columns = max(1, width * RawImage.thumbnailSide / longest)
    let rows = max(1, height * RawImage.thumbnailSide / longest)
    var rgba: [UInt8] = []
    rgba.reserveCapacity(columns * rows * 4)
    for row in 0..<rows {
      let ys = RawImage.sources(of: row, among: rows, in: height)
      for column in 0..<columns {
        appendAverage(
          xs: RawImage.sources(of: column, among: columns, in: width), ys: ys, to: &rgba)
      }
    }
    return .pixels(width: columns, height: rows, rgba: rgba)
  }

  private static func sources(of index: Int, among count: Int, in length: Int) -> StrideTo<Int> {
    let (start, end) = (index * length / count, (index + 1) * length / count)
    return stride(from: start, to: end, by: (end - start + samples - 1) / samples)
  }

  /// Colours are weighted by their alpha, so that what is invisible does not tint an edge.
  private func appendAverage(xs: StrideTo<Int>, ys: StrideTo<Int>, to rgba: inout [UInt8]) {
    var (sum, count) = (SIMD4<Int>(), 0)
    for y in ys {
      for x in xs {
        let start = y * rowLength + x * channels
        let color = SIMD4(Int(bytes[start]), Int(bytes[start + 1]), Int(bytes[start + 2]), 1)
        (sum, count) = (sum &+ color &* (hasAlpha ? Int(bytes[start + 3]) : 255), count + 1)
      }
    }
    for part in 0..<4 { rgba.append(UInt8(sum[part] / (part < 3 ? max(1, sum.w) : count))) }
  }
}
