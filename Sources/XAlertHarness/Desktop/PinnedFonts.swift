import CXAlertGio
import XAlertKit
import XAlertSupport

/// The only fonts of a private desktop, and rules for them that owe nothing to the system's.
package struct PinnedFonts {
  private static let systemFolder: SystemText = "/usr/share/fonts"
  /// The fallbacks are named, since fontconfig would otherwise go by the order of the files.
  private static let families: KeyValuePairs<String, [String]> = [
    "sans-serif": [
      "Inter", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans CJK JP", "Noto Sans",
      "DejaVu Sans",
    ],
    "monospace": ["DejaVu Sans Mono", "Noto Sans Mono"], "emoji": ["Noto Color Emoji"],
  ]
  /// Among other fonts, text gets one whose letters differ in width and code one whose do not.
  /// Colour emoji are bitmaps of one size, which have to be scaled.
  private static let commonRules: String = """
    <match><test name="family"><string>monospace</string></test>
    <edit name="spacing" mode="append"><const>mono</const></edit></match>
    <match><edit name="spacing" mode="append"><const>proportional</const></edit></match>
    <match target="font"><test name="outline"><bool>false</bool></test><edit name="matrix">
    <times><name>matrix</name><matrix>
    <divide><name target="pattern">pixelsize</name><name target="font">pixelsize</name></divide>
    <double>0</double><double>0</double>
    <divide><name target="pattern">pixelsize</name><name target="font">pixelsize</name></divide>
    </matrix></times></edit></match>
    """

  /// Fontconfig's elements.
  package let rules: String

  /// The fonts in `folder`, or else the system's Inter, with its DejaVu and Noto to fall back on.
  /// Their index is kept in the cache that `environment` names, since making it is slow.
  package init(in folder: SystemText?, environment: Environment) throws(AlertError) {
    let folders: [SystemText]
    if let folder {
      guard let whole = Files.resolved(folder), PinnedFonts.holdsFont(whole, depth: 3) else {
        throw .harness(.noFontsIn(folder.text))
      }
      folders = [whole]
    } else {
      folders = try PinnedFonts.systemFolders()
    }
    let caches = ["/var/cache/fontconfig", environment.cacheFolder?.appending("/fontconfig")]
    let aliases = PinnedFonts.families.map { generic, names in
      "<alias binding=\"same\"><family>\(generic)</family><prefer>"
        + names.map { "<family>\($0)</family>" }.joined() + "</prefer></alias>"
    }
    rules =
      (folders.map { "<dir>\($0.text.asMarkup)</dir>" }
      + caches.compactMap { $0.map { "<cachedir>\($0.text.asMarkup)</cachedir>" } }
      + [PinnedFonts.commonRules] + aliases).joined(separator: "\n")
  }

  /// Distributions put a family's folder in that of all fonts, or in one for its format.
  static func systemFolders() throws(AlertError) -> [SystemText] {
    let all = entries(of: systemFolder).flatMap { [$0] + entries(of: $0) }
    func named(_ family: String) -> [SystemText] {
      all.filter { path in
        path.headAndLeaf.leaf.text.lowercased().split { !$0.isLetter }.contains(family[...])
          && holdsFont(path, depth: 1)
      }
    }
    let inter = named("inter")
    guard !inter.isEmpty else { throw .harness(.missing("the font Inter", package: "fonts-inter")) }
    return inter + named("dejavu") + named("noto")
  }

  private static func holdsFont(_ folder: SystemText, depth: Int) -> Bool {
    let names = Files.names(in: folder)
    return names.contains { [".otf", ".ttf", ".otc", ".ttc"].contains($0.suffix(4).lowercased()) }
      || (depth > 1 && entries(of: folder).contains { holdsFont($0, depth: depth - 1) })
  }

  private static func entries(of folder: SystemText) -> [SystemText] {
    Files.names(in: folder).filter { !$0.hasPrefix(".") }.sorted().map {
      folder.appending("/" + $0)
    }
  }
}

extension String {
  /// The text for an element or an attribute of XML or HTML, less what those cannot hold.
  package var asMarkup: String {
    let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
      let isBarred =
        scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
      return isBarred && scalar != "\n" && scalar != "\t" ? "\u{FFFD}" : scalar
    }
    guard let escaped = g_markup_escape_text(String(String.UnicodeScalarView(scalars)), -1) else {
      return ""
    }
    defer { g_free(escaped) }
    return String(cString: escaped)
  }
}
