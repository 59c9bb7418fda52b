cards-gone = 그 카드는 이미 치웠어요.
folder-in-use = { $folder }에 다른 파일이 있어요. 새 폴더나 빈 폴더로 내보내 주세요.
cannot-export = { $folder }에 쓸 수 없어요: { $cause }. 다른 폴더를 골라 주세요.
