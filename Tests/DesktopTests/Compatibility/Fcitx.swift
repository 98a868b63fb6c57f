import XAlertTestSupport

enum Fcitx {
  /// Makes fcitx5 start in pinyin for the user with this home.
  static func configure(in home: Scratch) throws {
    try home.write(".config/fcitx5/config", "[Behavior]\nActiveByDefault=True\n")
    try home.write(
      ".config/fcitx5/profile",
      """
      [Groups/0]
      Name=Default
      Default Layout=us
      DefaultIM=pinyin
      [Groups/0/Items/0]
      Name=keyboard-us
      [Groups/0/Items/1]
      Name=pinyin
      [GroupOrder]
      0=Default
      """)
  }
}
