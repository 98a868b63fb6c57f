/// A block that a ``View`` can describe. What the caller said is its model, and what the user has
/// made of that lives in the block.
@MainActor
protocol ViewBlock: Block {
  associatedtype Model

  /// Its first `update` follows.
  init(_ model: Model)

  /// Takes what the caller now says. Returns false if that needs another block.
  func update(to model: Model) -> Bool
}

/// A block that keeps nothing of the user's, and so is simply made again for a new model.
class ModelBlock<Model>: Block, ViewBlock {
  final let model: Model

  required init(_ model: Model) { self.model = model }

  func update(to model: Model) -> Bool { false }
}

/// What one block is to show, as a value. A model may hold more views, which makes a tree.
@MainActor
struct View {
  /// Its name among its siblings. The next view with this id and type shows in the same block.
  let id: String
  /// A hidden view takes no room and no input, but its block keeps what it holds.
  let isHidden: Bool
  fileprivate let block: (_ old: Block?) -> Block

  init<Body: ViewBlock>(
    _ id: String, _ type: Body.Type, _ model: Body.Model, isHidden: Bool = false
  ) {
    (self.id, self.isHidden) = (id, isHidden)
    block = { old in
      if let old = old as? Body, old.update(to: model) { return old }
      let new = Body(model)
      _ = new.update(to: model)
      return new
    }
  }

  /// The place of a block that its owner keeps and updates.
  init(_ id: String, _ kept: Block) {
    (self.id, isHidden, block) = (id, false, { _ in kept })
  }
}

extension [View] {
  /// A block for each: the one of `old` that showed its id, if that can, or else a new one.
  /// Views that share an id are matched in their order.
  @MainActor
  func blocks(reusing old: [Block]) -> [Block] {
    var old = old
    return map { view in
      let block = view.block(old.firstIndex { $0.viewID == view.id }.map { old.remove(at: $0) })
      (block.viewID, block.isHidden) = (view.id, view.isHidden)
      return block
    }
  }
}
