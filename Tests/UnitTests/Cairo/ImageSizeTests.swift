import Testing
import XAlertTestSupport

@testable import XAlertCairo

extension ImageTests {
  @Test(arguments: [1, 1.5, 2]) func theReportedSizeFitsTheBoxAtAnyScale(scale: Double) throws {
    var settings = RenderSettings()
    settings.scale = scale
    let resources = CairoResources(settings)
    func size(_ source: ImageSource, in side: Double) -> [Double]? {
      resources.image(source, fitting: Size(width: side, height: side))
        .map { [$0.size.width, $0.size.height] }
    }
    let pixels = ImageSource.pixels(width: 128, height: 64, rgba: .init(repeating: 9, count: 32768))
    let files = try [png, jpeg].map {
      ImageSource.file(try scratch.write("\($0.count)", bytes: $0))
    }
    for source in files + [pixels] {
      // The second of each pair comes from the cache.
      for _ in 1...2 { #expect(size(source, in: 48) == [48, 24]) }
      for _ in 1...2 { #expect(size(source, in: 500) == [128, 64]) }
    }
    #expect(try size(.file(scratch.write("a.svg", Self.svg)), in: 48) == [48, 24])
    #expect(size(.named(scratch["made.png"]), in: 500) == [500, 250])

    let tiff: [UInt8] = [
      0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0,
    ]
    let exif = [0xFF, 0xE1, 0, 34] + Array("Exif\0\0".utf8) + tiff + [0, 0, 0, 0]
    let turned = try scratch.write("turned", bytes: Array(jpeg[..<2]) + exif + Array(jpeg[2...]))
    #expect(size(.file(turned), in: 48) == [24, 48])
    #expect(size(.file(turned), in: 1) == [0.5, 1])
  }
}
