built-in = { $game } (기본 카드)
emojinks = 이모징크스
untaught = 아직 가르치지 않은 덱
untaught-box = 우리 집 카드 (가르치지 않고 바로 쓰기)
numbered = { $name } ({ $number })
no-such-game = { $name } 게임은 없어요. 이 중에서 골라 주세요: { $known }.
no-such-deck = { $name } 덱은 없어요. 덱 폴더나 zip 파일을 주거나, 이 중에서 골라 주세요: { $known }.
for-another-game = { PARTICLE($deck, pair: "은/는") } { $its_game } 덱이라서 { $game }에는 쓸 수 없어요. 다른 덱을 고르거나 덱 없이 해 보세요.
no-such-card = 이 덱에는 { $name } 카드가 없어요.
no-such-entry = 이 덱에는 { PARTICLE($name, pair: "이/가") } 없어요.
name-is-taken = 이 덱에는 { PARTICLE($name, pair: "이/가") } 이미 있어요. 다른 이름을 골라 주세요.
left-as-it-was = 덱을 바꾸지 않았어요. { $fault }.
cannot-save = { $folder }에 덱을 저장할 수 없어요. { $cause }. 다른 폴더를 고르거나 공간을 비워 주세요.

## The deck's list

what-a-deck-is = 덱은 { $file } 파일이 들어 있는 폴더예요.
list-too-large = { $source } 파일이 { $megabytes }MB보다 커요. 덱 목록이 이렇게 클 수는 없어요.
not-utf-8 = { $source } 파일은 UTF-8 텍스트가 아니에요. UTF-8로 다시 저장해 주세요.
bad-toml = { $source } 파일이 TOML 형식에 맞지 않아요. 쓰다 만 값이나 닫지 않은 따옴표, 괄호가 있는지 살펴보세요.
bad-toml-line = { $source } 파일의 { $line }번째 줄이 TOML 형식에 맞지 않아요. 키는 한 번씩만 ‘키 = 값’으로 쓰고, 글자는 따옴표로 감싸 주세요.
fault = { $source }: { $fault }.
newer-format = format { PARTICLE($format, pair: "은/는") } 더 새로운 cardref에서 만든 형식이에요. 업그레이드하면 열 수 있어요
nth-card = { $number }번째 카드{ $name }
nth-symbol = { $number }번째 그림{ $name }
but-given = { $cause } (지금은 { $given })
key-is-missing = 빠져 있어요
unknown-key = 덱에는 없는 키예요
wants-text = 따옴표로 감싼 글자여야 해요
wants-whole-number = 정수여야 해요
wants-true-or-false = true나 false여야 해요
wants-list = 대괄호로 감싼 목록이어야 해요
wants-table = name과 picture가 있는 테이블이어야 해요
wants-one-of = { $values } 중 하나여야 해요
wants-at-least = { $least } 이상이어야 해요
wants-at-most = { $most } 이하여야 해요
wants-some-text = 한 글자 이상이어야 해요
wants-shorter-text = { $most }자를 넘으면 안 돼요
wants-shorter-list = { $most }개를 넘으면 안 돼요
wants-another-value = 다른 값이어야 해요
needs-count = { $special } 그림에는 개수(count)가 있어야 해요
one-kind = 한 카드에는 reward, action, weapons, weapon 중 하나만 쓸 수 있어요
needs-action = 효과(effect)가 있으면 카드에 적힌 말(action)도 있어야 해요
listed-twice = { PARTICLE($name, pair: "이/가") } 두 번 적혀 있어요
not-a-weapon = { $card } 카드에 적힌 { PARTICLE($weapon, pair: "은/는") } 이 덱의 무기 카드가 아니에요

## Its pictures

card = { $name } 카드
symbol = { $name } 그림
picture-missing = 그림 파일이 없어요({ $picture }).
picture-outside = { $picture } 파일이 덱 폴더 밖에 있어요. 폴더 안으로 복사해 주세요.
picture-outside-zip = { $picture } 파일이 덱 폴더 밖에 있어요. 폴더 안으로 복사한 뒤 다시 압축해 주세요.
picture-too-large = { $picture } 파일이 { $megabytes }MB보다 커요. 더 작게 저장해 주세요.
picture-unusable = { $picture } 파일은 쓸 수 없어요. { $cause }
too-many-pixels = { $picture } 파일까지 합치면 덱의 그림이 { $megapixels }메가픽셀을 넘어요. 더 작게 저장해 주세요.

## Zipped decks

zip-too-large = { $source } 파일이 { $megabytes }MB보다 커요. 덱이 이렇게 클 수는 없어요.
not-a-zip = { $source } 파일은 zip 파일이 아니거나 망가졌어요. 덱을 다시 내보내거나 다시 압축해 주세요.
cannot-unpack = { $source } 파일의 압축을 풀 수 없어요. { $cause }.
zip-holds-too-much = { $source } 안에 든 것이 파일 { $files }개나 { $megabytes }MB를 넘어요. 덱 폴더만 압축해 주세요.
zip-has-no-list = { $source } 안에 { $file } 파일이 없어요. 덱 폴더를 압축하거나 덱을 내보내 주세요.
zip-has-several = { $source } 안에 덱이 { $count }개 있어요. 덱 폴더를 하나씩 따로 압축해 주세요.
zip-has-password = { $source } 파일에 암호가 걸려 있어요. 암호 없이 압축해 주세요.
zip-is-unusual = { $source } 파일은 흔하지 않은 방식으로 압축됐어요. 압축을 푼 뒤 보통 방식으로 다시 압축해 주세요.
