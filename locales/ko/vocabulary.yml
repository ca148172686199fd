# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  agree: [네, 넵, 예, 응, ㅇㅇ, ㅇㅋ, 그래, 좋아, 좋아요, 해줘, 해 줘, 실행, 실행해, 실행해줘, 확인, 오케이]
  decline: [아니, 아니요, 아니오, 아뇨, 아니야, ㄴㄴ, 싫어, 취소, 취소해, 하지마, 하지 마, 됐어, 안돼, 안 돼]
  be-quiet: [조용히 해, 조용히해, 조용, 방해하지 마, 방해하지마, 말 걸지 마]
  talk-again: [다시 말해도 돼, 이제 말해도 돼]
  where-did-i-die: [어디서 죽었어, 나 어디서 죽었어]
  politeness: [제발]
  agreement-words: [네, 넵, 예, 응, ㅇㅇ, ㅇㅋ, 그래, 좋아, 좋아요, 해줘, 해 줘, 해주세요, 해 주세요, 실행,
    실행해, 진행해, 부탁해, 확인, 오케이, 물론]
  agreement-fillers: [줘, 주세요, 그럼, 지금, 고마워]
  question-endings: [까요, 나요, 습니까, 을까, 래요]
  home-words: [집, 우리 집, 기지, 홈]
  after-a-time: [후, 후에, 뒤, 뒤에]
  sunset-names: [일몰, 해질녘]
  sunrise-names: [일출]
  other-time-units: [초, 시, 주, 개월, 달, 년]
  and-a-half: [반]

values:
  time-units: { 분: 1, 시간: 60, 일: 1440 }
  time-spans: { 한시간: 60, 두시간: 120, 세시간: 180, 하루: 1440 }
  number-words: { 한 개: 1, 두 개: 2, 세 개: 3, 네 개: 4, 다섯 개: 5, 여섯 개: 6, 일곱 개: 7, 여덟 개: 8,
    아홉 개: 9, 열 개: 10, 스무 개: 20 }
