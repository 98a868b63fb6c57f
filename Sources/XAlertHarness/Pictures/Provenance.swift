import CXAlertGio
import XAlertCairo
import XAlertKit
import XAlertSupport

/// The font files and the libraries that drew a picture. A reference has it in a text chunk, which
/// other readers of PNG pass over.
struct Provenance {
  private static let chunkStart: [UInt8] = Array("iTXtxalert\0\0\0\0\0".utf8)

  /// Each file's checksum by its name.
  private let fonts: [String: String]
  private let libraries: [String: String]
  /// The folders of the fonts, for a picture that has just been drawn.
  private var folders: Set<String> = []

  /// That of a picture which this machine has drawn with these font files.
  init(fonts paths: [String]) {
    let parts = paths.map { SystemText($0).headAndLeaf }
    fonts = Dictionary(zip(parts.map(\.leaf.text), paths.map(Provenance.checksum))) { $1 }
    (libraries, folders) = (DrawingLibraries.versions, Set(parts.map(\.head.text)))
  }

  /// `nil` if `png` does not say, as one that an earlier release has recorded does not.
  init?(in png: [UInt8]) {
    var rest = png.dropFirst(Bitmap.pngSignature.count)
    while rest.count >= 12 {
      let length = rest.prefix(4).reduce(0) { $0 << 8 | Int($1) }
      let chunk = rest.dropFirst(4).prefix(4 + length)
      rest = rest.dropFirst(12 + length)
      guard chunk.starts(with: Provenance.chunkStart) else { continue }
      let text = String(decoding: chunk.dropFirst(Provenance.chunkStart.count), as: UTF8.self)
      guard let json = try? JSONParser.parse(text) else { return nil }
      (fonts, libraries) = (json["fonts"].table, json["libraries"].table)
      return
    }
    return nil
  }

  /// `png` with this before its last chunk, which only marks the end.
  func added(to png: [UInt8]) -> [UInt8] {
    func object(_ table: [String: String]) -> JSON {
      .object(table.sorted { $0.key < $1.key }.map { JSON.Member($0.key, .string($0.value)) })
    }
    func word(_ value: UInt32) -> [UInt8] { withUnsafeBytes(of: value.bigEndian) { Array($0) } }
    let json = JSON(["fonts": object(fonts), "libraries": object(libraries)])
    let chunk = Provenance.chunkStart + json.text.utf8
    let framed = word(UInt32(chunk.count - 4)) + chunk + word(Provenance.crc(of: chunk))
    return Array(png.dropLast(12)) + framed + png.suffix(12)
  }

  /// How the means that drew `reference` differ from these. A font that is merely unused now does
  /// not count, since that comes of other text.
  func differences(from reference: Provenance) -> [String] {
    // The system has a folder for each family.
    let system = ((try? PinnedFonts.systemFolders()) ?? []).map { $0.text + "/" }
    let places = folders.isDisjoint(with: system) ? folders : folders.union(system)
    let changed = reference.fonts.filter { name, sum in
      fonts[name] != sum && !places.contains { Provenance.checksum($0 + name) == sum }
    }.keys.sorted()
    let (replaced, gone) = (
      changed.filter { fonts[$0] != nil }, changed.filter { fonts[$0] == nil }
    )
    let versions = reference.libraries.sorted { $0.key < $1.key }.compactMap { name, old in
      libraries[name].flatMap { $0 == old ? nil : "\(name) is \($0), not \(old)" }
    }
    let now = fonts.keys.sorted().joined(separator: ", ")
    var found: [String] = []
    if !replaced.isEmpty {
      found.append(
        "the fonts differ from the reference's: it has another release of "
          + replaced.joined(separator: ", "))
    } else if !gone.isEmpty, !fonts.isEmpty {
      found.append(
        "the fonts differ from the reference's: \(now), not \(gone.joined(separator: ", "))")
    }
    if !versions.isEmpty {
      found.append("the libraries differ from the reference's: " + versions.joined(separator: ", "))
    }
    return found
  }

  private static func checksum(_ path: String) -> String {
    guard let bytes = try? Files.read(path, limit: 1 << 28) else { return "" }
    let sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, gsize(bytes.count))
    return SystemText(taking: sum)?.text ?? ""
  }

  private static func crc(of bytes: [UInt8]) -> UInt32 {
    ~bytes.reduce(UInt32.max) { sum, byte in
      (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
    }
  }
}

extension JSON? {
  fileprivate var table: [String: String] {
    Dictionary((self?.members ?? []).map { ($0.key, $0.value.string ?? "") }) { $1 }
  }
}
