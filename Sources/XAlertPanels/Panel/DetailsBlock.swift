import XAlertCore

/// A log or a document in a box that scrolls.
final class DetailsBlock: FoldBlock<TextBlock>, ViewBlock {
  init(_ model: (text: TextBlock.Model, folds: Bool)) { super.init(content: TextBlock(model.text)) }

  func update(to model: (text: TextBlock.Model, folds: Bool)) -> Bool {
    toggle = model.folds ? toggle ?? Toggle(.disclosure, id: "details") : nil
    toggle?.label = Phrase.details.text()
    return content.update(to: model.text)
  }

  override var spacing: Double { 16 }
  /// Folded, it already makes its panel a wide one, so that unfolding rearranges nothing.
  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(super.preferredWidth(standard: standard, in: env), toggle == nil ? 0 : 512)
  }

  override var widest: Double { 960 }
}
