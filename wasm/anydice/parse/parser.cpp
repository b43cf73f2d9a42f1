#include "anydice/parse/parser.h"

#include <optional>

#include "anydice/parse/expression_parser.h"

namespace pipsum::anydice {
namespace {

using Kind = Token::Kind;

// One method for each kind of statement.
class Parser : ExpressionParser {
 public:
  Parser(Program& target, Budget& budget) : ExpressionParser(target, budget) {}

  void whole_program() {
    while (lexer.peek().kind != Kind::end) statement();
    emitter.emit(Action::stop, {});
  }

 private:
  void statement() {
    const Token& token = lexer.peek();
    if (token.kind == Kind::variable && lexer.peek(1).is(u":")) {
      assignment();
    } else if (lexer.take(u"if")) {
      branch();
    } else if (lexer.take(u"loop")) {
      loop();
    } else if (take_in_function(u"result")) {
      result();
    } else if (take_outside_function(u"output")) {
      output();
    } else if (take_outside_function(u"set")) {
      setting();
    } else if (take_outside_function(u"function")) {
      function();
    } else if (sees_expression()) {
      fail(Wanted::statement,
           Phrase(emitter.is_in_function() ? "missing-result" : "missing-output"));
    } else {
      fail(Wanted::statement, Phrase("not-a-statement", {lexer.quote(token.span)}));
    }
  }

  bool take_in_function(std::u16string_view keyword) {
    if (lexer.peek().is(keyword) && !emitter.is_in_function())
      throw Error(ErrorCode::syntax, Phrase("result-outside-function"), lexer.peek().span);
    return lexer.take(keyword);
  }

  bool take_outside_function(std::u16string_view keyword) {
    if (lexer.peek().is(keyword) && emitter.is_in_function()) {
      throw Error(ErrorCode::syntax, Phrase("inside-function", {std::u16string(keyword)}),
                  lexer.peek().span);
    }
    return lexer.take(keyword);
  }

  void block() {
    const Span opening = open(u"{");
    while (!lexer.peek().is(u"}") && lexer.peek().kind != Kind::end) statement();
    close(u"}", opening);
  }

  void assignment() {
    const Token& variable = lexer.next();
    lexer.next();
    expression();
    emitter.emit_store(variable.text, variable.span);
  }

  void branch() {
    const std::size_t assigned = emitter.assigned();
    std::optional<std::vector<std::size_t>> in_every_block;
    const auto one_block = [&] {
      block();
      if (in_every_block)
        std::erase_if(*in_every_block, [&](std::size_t id) { return !emitter.is_assigned(id); });
      std::vector<std::size_t> in_this_block = emitter.take_back(assigned);
      if (!in_every_block) in_every_block = std::move(in_this_block);
    };
    std::vector<std::size_t> exits;
    bool has_else = false;
    do {
      const Span condition = expression();
      const std::size_t skip = emitter.emit(Action::jump_unless, condition);
      one_block();
      has_else = lexer.take(u"else");
      if (has_else) exits.push_back(emitter.emit(Action::jump, condition));
      emitter.land(skip);
    } while (has_else && lexer.take(u"if"));
    if (has_else) one_block();
    for (const std::size_t exit : exits) emitter.land(exit);
    if (!has_else || !in_every_block) return;
    for (const std::size_t id : *in_every_block) emitter.assign(id);
  }

  void loop() {
    const std::size_t start = lexer.peek(-1).span.start;
    if (lexer.peek().kind != Kind::variable) fail(Wanted::other, Phrase("missing-loop-variable"));
    const Token& variable = lexer.next();
    expect(u"over");
    emitter.emit(Action::start_loop, expression());
    const Span heading = lexer.since(start);
    const std::size_t assigned = emitter.assigned();
    const std::size_t top = emitter.emit(Action::next_element, heading);
    emitter.emit_store(variable.text, variable.span);
    block();
    emitter.emit(Action::jump, heading, top);
    emitter.land(top);
    emitter.take_back(assigned);
  }

  void result() {
    expect(u":");
    emitter.emit(Action::result, expression());
    if (!lexer.peek().is(u"}") && lexer.peek().kind != Kind::end)
      fail(Wanted::other, Phrase("after-result"));
  }

  void output() {
    const Span value = expression();
    const bool is_named = lexer.take(u"named");
    emitter.emit(Action::output, value, is_named ? string() : 0, is_named ? 1 : 0);
  }

  void setting() {
    const std::size_t name = string();
    expect(u"to");
    if (lexer.peek().kind == Kind::string) {
      const std::size_t value = string();
      emitter.emit(Action::set, program.strings[value].span, name, 1);
    } else {
      emitter.emit(Action::set, expression(), name);
    }
  }

  std::size_t string() {
    if (lexer.peek().kind != Kind::string)
      fail(Wanted::other, Phrase("missing-string", {lexer.quote(lexer.peek(-1).span)}));
    const Token& token = lexer.next();
    program.strings.push_back({token.text, token.span});
    return program.strings.size() - 1;
  }

  void function() {
    Function function{.span = lexer.peek(-1).span};
    expect(u":");
    std::u16string pattern;
    while (lexer.peek().kind == Kind::word || lexer.peek().kind == Kind::variable) {
      const Token& token = lexer.next();
      if (pattern.empty()) function.span = token.span;
      extend_pattern(pattern, token.kind == Kind::word ? token.text : u"?");
      if (token.kind == Kind::word) continue;
      function.parameters.push_back(program.variables.id_of(token.text));
      function.types.push_back(lexer.take(u":") ? type() : Type::any);
    }
    function.span = lexer.since(function.span.start);
    function.pattern = program.patterns.id_of(pattern);
    emitter.open_function(std::move(function));
    block();
    emitter.close_function();
  }

  Type type() {
    if (lexer.take(u"n")) return Type::number;
    if (lexer.take(u"s")) return Type::sequence;
    if (lexer.take(u"d")) return Type::die;
    if (lexer.take(u"?")) return Type::any;
    throw Error(ErrorCode::syntax, Phrase("unknown-type"), lexer.peek().span);
  }
};

}  // namespace

Program parse(std::u16string_view source, Budget& budget) {
  Program program{.source = source};
  with_error_span({0, source.size()}, [&] { Parser(program, budget).whole_program(); });
  return program;
}

}  // namespace pipsum::anydice
