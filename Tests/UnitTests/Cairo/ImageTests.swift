import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@testable import XAlertCairo

@MainActor
struct ImageTests {
  /// All the images here are red on the left and blue on the right.
  static let svg = """
    <svg xmlns="http://www.w3.org/2000/svg" width="8" height="4">
    <rect width="4" height="4" fill="red"/><rect x="4" width="4" height="4" fill="blue"/></svg>
    """

  let scratch: Scratch
  let jpeg: [UInt8]
  let png: [UInt8]

  init() throws {
    scratch = try Scratch()
    jpeg = try Files.read(
      Project.root + "/Tests/UnitTests/References/red-and-blue.jpg", limit: 9999)
    let bitmap = Bitmap(width: 128, height: 64)
    for index in bitmap.pixels.indices {
      bitmap.pixels[index] = index % 128 < 64 ? 0xFFFF_0000 : 0xFF00_00FF
    }
    try bitmap.writePNG(to: scratch["made.png"])
    png = try scratch.read("made.png")
  }

  func load(_ name: String, _ bytes: [UInt8]) throws -> CairoImage {
    try ImageLoader(iconTheme: nil).load(
      .file(scratch.write(name, bytes: bytes)),
      fitting: PixelRect(x: 0, y: 0, width: 48, height: 48))
  }

  func isRed(_ pixel: UInt32) -> Bool { pixel >> 20 == 0xFFF && pixel & 0xF0F0 == 0 }

  @Test func eachFormatIsDecodedAtTheSizeNeededWhateverItsName() throws {
    for (name, bytes) in [("a.jpg", png), ("b.png", jpeg), ("c.svg", Array(Self.svg.utf8))] {
      let image = try load(name, bytes)
      #expect((image.bitmap.width, image.bitmap.height) == (48, 24))
      #expect(image.size.width == 2 * image.size.height)
      #expect(isRed(image.bitmap[0, 0]) && !isRed(image.bitmap[47, 23]))
    }
  }

  @Test func aPhotographStoredOnItsSideIsTurnedUpright() throws {
    let tiff: [UInt8] = [
      0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0,
    ]
    let exif = [0xFF, 0xE1, 0, 34] + Array("Exif\0\0".utf8) + tiff + [0, 0, 0, 0]
    let image = try load("turned.jpg", Array(jpeg[..<2]) + exif + Array(jpeg[2...]))
    #expect(image.size == Size(width: 64, height: 128))
    #expect(isRed(image.bitmap[20, 2]) && !isRed(image.bitmap[2, 45]))
  }

  /// Only the headers claim this size, so a decoder would report damage.
  @Test func tooManyPixelsAreRefusedBeforeDecoding() throws {
    var (png, jpeg) = (png, jpeg)
    png.replaceSubrange(16..<24, with: [0, 0, 0x1F, 0x41, 0, 0, 0x1F, 0x40])
    let frame = try #require(jpeg.indices.first { jpeg[$0...].starts(with: [0xFF, 0xC0]) })
    jpeg.replaceSubrange(frame + 5..<frame + 9, with: [0x1F, 0x40, 0x1F, 0x41])
    for bytes in [png, jpeg] {
      #expect(
        refusal { try load("big", bytes) }
          == "'\(scratch["big"])' is 8001×8000, past the limit of 64 megapixels; scale it down")
    }
  }

  @Test func aSymbolicIconShowsOnLightAndDark() throws {
    let color = Color(hex: try load("a-symbolic.svg", Array(Self.svg.utf8)).bitmap[5, 5])
    #expect([Theme.light, .dark].allSatisfy { color.contrast(with: $0.panel) >= 3 })
  }

  @Test func aBadImageCostsAWarningAndNothingElse() throws {
    try scratch.write("cut.png", bytes: Array(png.prefix(60)))
    try scratch.write("cut.jpg", bytes: Array(jpeg.prefix(60)))
    try scratch.write("cut.svg", String(Self.svg.prefix(70)))
    try scratch.write("empty.png", "")
    mkfifo(scratch["pipe.png"], 0o600)
    let plain = try RunningProgram.xalert(["message", "Hi", "--render", scratch["plain.png"]])
    #expect(plain.errors == "")
    let files = ["cut.png", "cut.jpg", "cut.svg", "empty.png", "pipe.png", "missing.png", ""]
    for icon in files.map({ scratch[$0] }) + ["/dev/zero", "xalert-has-no-such-icon"] {
      let run = try RunningProgram.xalert(
        ["message", "Hi", "--icon", icon, "--render", scratch["out.png"]])
      #expect(run.status == 0)
      #expect(run.errors.hasPrefix("xalert: warning: ") && run.errors.contains("'\(icon)'"))
      #expect(run.errors.count { $0 == "\n" } == 1)
      #expect(try scratch.read("out.png") == scratch.read("plain.png"))
    }
  }

  @Test func theImageLibraryIsLoadedOnlyWhenNeeded() throws {
    func loadsIt(for icon: String) throws -> Bool {
      try RunningProgram.xalert(
        ["message", "Hi", "--icon", icon, "--render", scratch["out.png"]],
        variables: ["LD_DEBUG": "files"]
      ).errors.contains("libgdk_pixbuf")
    }
    #expect(try !loadsIt(for: scratch["made.png"]))
    #expect(try loadsIt(for: scratch.write("a.jpg", bytes: jpeg)))
  }

  @Test(arguments: [
    ("Warning", AlertIcon.warning), ("dialog-warning", .warning), ("gtk-dialog-info", .info),
    ("dialog-password-symbolic", .lock), ("org.gnome.Maps", .image(.named("org.gnome.Maps"))),
    ("a.JPG", .image(.file("a.JPG"))), ("./info", .image(.file("./info"))),
    ("file:///a%20%C3%A9%.png", .image(.file("/a é%.png"))),
  ])
  func names(name: String, icon: AlertIcon) {
    #expect(AlertIcon(name) == icon)
  }
}
